"""Installs the tarball and the wheel as a user would, and runs what depends on each bundled library."""

import base64
import gzip
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path
from typing import Any

ARTIFACTS = Path(os.environ["ARTIFACTS"])
EXAMPLES = Path(__file__).resolve().parents[2] / "Examples"
TOOLS = Path(sys.executable).parent
MANIFEST = (EXAMPLES / "sdk/PrivacyInfo.xcprivacy").read_text(encoding="utf-8")
SYSTEM_LIBRARY = re.compile(r"(libc|libm|libdl|librt|libpthread|libgcc_s|libstdc\+\+)\.so\.\d+")
linux_only = unittest.skipUnless(sys.platform == "linux", "only Linux has a wheel and bundled libraries")


def artifact(pattern: str) -> Path:
    found = list(ARTIFACTS.glob(pattern))
    if len(found) != 1:
        raise RuntimeError(f"{ARTIFACTS} has {len(found)} files like {pattern}, not one; scripts/package writes it")
    return found[0]


class Sandbox(unittest.TestCase):
    """A folder outside the checkout, and an environment that has git, a shell and nothing else."""

    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp(prefix="clean room ")).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        shutil.copytree(EXAMPLES, cls.folder / "Examples", ignore=shutil.ignore_patterns(".build"))
        (cls.folder / "path").mkdir()
        for name in ("git", "sh"):
            (cls.folder / "path" / name).symlink_to(shutil.which(name) or name)

    @classmethod
    def call(cls, *command: str | Path, status: int = 0, inside: str = ".") -> str:
        environment = {
            "PATH": str(cls.folder / "path"),
            "HOME": str(cls.folder),
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": (TOOLS.parent / "wheels").as_uri(),
        }
        result = subprocess.run(
            command, check=False, cwd=cls.folder / inside, env=environment, capture_output=True, encoding="utf-8"
        )
        if result.returncode != status:
            raise AssertionError(f"{command} gave {result.returncode}, not {status}:\n{result.stdout}{result.stderr}")
        return result.stdout


class Installed(Sandbox):
    """What must hold under `prefix`, however the files came there."""

    prefix: Path

    def audit(self, *arguments: str | Path) -> Any:
        options = ["--format", "json", "--fail-on", "never"]
        return json.loads(self.call(self.prefix / "bin/consentlint", "audit", *arguments, *options))

    def test_audits_swift_code(self) -> None:
        output = self.call(self.prefix / "bin/consentlint", "audit", "Examples/project", status=1)
        self.assertIn("required-reason-missing", output)
        self.assertIn("MenuScreen.viewDidAppear", output)

    def test_audits_a_description(self) -> None:
        self.assertEqual(self.audit("Examples/compliant")["verdict"], "pass")
        self.assertIn("usage-description-missing", [each["rule"] for each in self.audit("Examples/faulty")["findings"]])

    def test_reads_plists_in_each_encoding(self) -> None:
        for encoding in ("UTF-8", "UTF-16", "UTF-16BE", "ISO-8859-1"):
            with self.subTest(encoding):
                text = MANIFEST.replace("UTF-8", encoding).replace("t.offerkit", "zoë")
                (self.folder / "PrivacyInfo.xcprivacy").write_text(text, encoding=encoding)
                self.assertEqual(self.audit("PrivacyInfo.xcprivacy")["declares"]["tracking_domains"], ["zoë.example"])

    def test_reads_a_deflated_zip(self) -> None:
        with zipfile.ZipFile(self.folder / "Zoe.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("Zoë.framework/PrivacyInfo.xcprivacy", MANIFEST.replace("CA92.1", "ZZZZ.9"))
        findings = json.dumps(self.audit("Zoe.zip")["findings"], ensure_ascii=False)
        self.assertIn("ZZZZ.9", findings)
        self.assertIn("Zoë.framework", findings)

    def test_finds_planted_digests_in_gzip(self) -> None:
        (self.folder / "privacy.yml").write_text("version: 1\napp: {name: Pal}\n")
        for algorithm in ("md5", "sha1", "sha256"):
            with self.subTest(algorithm):
                digest = hashlib.new(algorithm, "zoë@example.com".encode()).hexdigest()
                body = base64.b64encode(gzip.compress(f"x={digest}".encode())).decode()
                sent = {"mimeType": "application/octet-stream", "encoding": "base64", "text": body}
                request = {"method": "POST", "url": "https://sink.example/", "headers": [], "postData": sent}
                (self.folder / "run.har").write_text(json.dumps({"log": {"entries": [{"request": request}]}}))
                report = self.audit("privacy.yml", "--capture=run.har", "--planted=email_address=zoë@example.com")
                self.assertEqual([flow["data"] for flow in report["flows"]], ["email_address"])

    def test_has_a_manual_page_and_completions(self) -> None:
        for name in ("man/man1/consentlint.1", "zsh/site-functions/_consentlint"):
            self.assertIn("audit", (self.prefix / "share" / name).read_text(encoding="utf-8"))

    @linux_only
    def test_loads_only_its_own_libraries_and_the_c_runtimes(self) -> None:
        # The toolchain may be on this machine, so a run that works proves too little.
        listing = subprocess.check_output(["ldd", self.prefix / "bin/consentlint"], env={"PATH": os.defpath}, text=True)
        loaded = re.findall(r"(\S+) => (.*) \(0x", listing)
        self.assertEqual(
            {Path(path).resolve() for name, path in loaded if not SYSTEM_LIBRARY.fullmatch(name)},
            set((self.prefix / "lib/consentlint").glob("*.so*")),
        )
        self.assertNotIn("libicu", listing)

    @linux_only
    def test_each_library_has_its_notice(self) -> None:
        libraries = list((self.prefix / "lib/consentlint").glob("*.so*"))
        self.assertTrue(libraries)
        for library in libraries:
            with self.subTest(library.name):
                self.assertIn(b"copyright", (library.parent / f"licenses/{library.name}.txt").read_bytes().lower())

    @linux_only
    def test_the_swift_runtime_has_its_notice_wherever_it_is(self) -> None:
        notices = (self.prefix / "lib/consentlint/licenses").iterdir()
        self.assertEqual(1, sum(notice.name in ("swift.txt", "libswiftCore.so.txt") for notice in notices))


class Tarball(Installed):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.prefix = cls.folder / "unpacked"
        cls.prefix.mkdir()
        subprocess.run(["tar", "-xzf", artifact("*.tar.gz"), "-C", cls.prefix, "--strip-components=1"], check=True)

    def test_runs_through_a_link(self) -> None:
        (self.folder / "link").symlink_to(self.prefix / "bin/consentlint")
        self.call(self.folder / "link", "audit", "Examples/compliant")


@linux_only
class Wheel(Installed):
    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.prefix = cls.folder / "venv"
        cls.call(sys.executable, "-m", "venv", cls.prefix)
        cls.call(cls.prefix / "bin/python", "-m", "pip", "install", artifact("*.whl"))

    def test_the_command_is_the_program_itself(self) -> None:
        self.assertEqual((self.prefix / "bin/consentlint").read_bytes()[:4], b"\x7fELF")

    def test_auditwheel_gives_the_same_tag(self) -> None:
        wheel = artifact("*.whl")
        verdict = " ".join(subprocess.check_output([TOOLS / "auditwheel", "show", wheel], text=True).split())
        self.assertIn(f'consistent with the following platform tag: "{wheel.stem.split("-")[-1]}"', verdict)


@linux_only
class Launchers(Sandbox):
    def test_uvx(self) -> None:
        uvx: list[str | Path] = [TOOLS / "uvx", "--offline", "--python", sys.executable, "--from", artifact("*.whl")]
        self.assertIn("usage-description-missing", self.call(*uvx, "consentlint", "audit", "Examples/faulty", status=1))

    def test_pipx(self) -> None:
        self.call(TOOLS / "pipx", "install", artifact("*.whl"))
        self.call(self.folder / ".local/bin/consentlint", "audit", "Examples/compliant")

    def test_pre_commit(self) -> None:
        hook = {
            "id": "consentlint",
            "name": "consentlint",
            "entry": "consentlint audit",
            "language": "python",
            "additional_dependencies": [str(artifact("*.whl"))],
            "pass_filenames": False,
            "always_run": True,
        }
        config = self.folder / "pre-commit.yaml"
        config.write_text(json.dumps({"repos": [{"repo": "local", "hooks": [hook]}]}))
        command: list[str | Path] = [TOOLS / "pre-commit", "run", "--verbose", "--config", config, "--all-files"]
        for name, status, verdict in (("cloudkit", 0, "Pass"), ("project", 1, "Fail")):
            self.call("git", "init", inside=f"Examples/{name}")
            self.assertIn(f"\n{verdict}: ", self.call(*command, status=status, inside=f"Examples/{name}"))


# Only its subclasses are run.
del Installed
