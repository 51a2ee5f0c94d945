"""A git repository that a test makes."""

import os
import subprocess


class ScratchRepository:
    def __init__(self, directory):
        self.directory = directory
        directory.mkdir(exist_ok=True)
        self.git("init", "--quiet")

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
        command = ["git", "-C", self.directory, *identity, *arguments]
        return subprocess.check_output(command, env=environment, text=True).strip()

    def commit(self, files, tag=None, subject=None):
        """Write the files, or remove those given as None."""
        for path, text in files.items():
            file = self.directory / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.unlink() if text is None else file.write_text(text)
        self.git("add", ".")
        self.git("commit", "--quiet", "--allow-empty", "--message", subject or tag or "Change")
        if tag:
            self.git("tag", tag)
        return self.git("rev-parse", "HEAD")

    def lose_blob(self, path):
        blob = self.git("rev-parse", f"HEAD:{path}")
        (self.directory / ".git" / "objects" / blob[:2] / blob[2:]).unlink()
