"""The checkout as a git repository to install from."""

import subprocess

from tests.support.processes import ROOT


def git_url(folder):
    """A repository of the checkout as it now is, without what .gitignore leaves out."""
    git = ("git", "--git-dir", folder, "--work-tree", ROOT)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    for command in (
        ("git", "init", "--quiet", "--bare", "--initial-branch", "main", folder),
        (*git, "add", "."),
        (*git, *author, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "-m", "Snapshot"),
    ):
        subprocess.run(command, cwd=ROOT, check=True)
    return f"git+{folder.as_uri()}"
