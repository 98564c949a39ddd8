/// The tokens so far. An array would ask at every token whether it is shared, which takes a fifth of a lexer's time.
struct TokenList: ~Copyable {
  private var room: UnsafeMutableBufferPointer<Token>
  private(set) var count = 0

  init(capacity: Int) { room = .allocate(capacity: max(capacity, 16)) }

  deinit { room.deallocate() }

  var last: Token? { count > 0 ? room[count - 1] : nil }

  var all: [Token] { Array(UnsafeBufferPointer(rebasing: room[..<count])) }

  @inline(__always) mutating func append(_ token: Token) {
    if count == room.count { grow() }
    room.initializeElement(at: count, to: token)
    count += 1
  }

  @inline(never) private mutating func grow() {
    let larger = UnsafeMutableBufferPointer<Token>.allocate(capacity: 2 * count)
    _ = larger.moveInitialize(fromContentsOf: room)
    exchange(&room, with: larger).deallocate()
  }
}
