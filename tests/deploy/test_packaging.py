import re
import shutil
import subprocess
import sys
import zipfile

from tests.support.server import ROOT
from wording.catalog import TRANSLATIONS, english_files


def test_the_wheel_holds_the_built_front_end(tmp_path, program):
    program("npm")
    # In a copy, since other tests are serving the front end that this would replace.
    project = tmp_path / "project"
    left_out = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "app")
    shutil.copytree(ROOT, project, ignore=left_out)
    # Its styles and fonts will do: installing has built all of it, by the same hook.
    entry = project / "frontend/src/main.tsx"
    entry.write_text("\n".join(re.findall(r'^import ".*\.css";', entry.read_text(), re.M)))
    (project / "frontend/node_modules").symlink_to(ROOT / "frontend/node_modules")
    shutil.copy(ROOT / ".gitignore", project)
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=project, check=True, capture_output=True, timeout=300)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
        notices = wheel.read("deploy/static/app/licenses.txt").decode()
    assert "SIL Open Font License" in notices
    assert set(names) >= {
        "deploy/static/app/index.html",
        *(
            path.relative_to(ROOT).as_posix()
            for path in (*english_files(), *TRANSLATIONS.glob("*.po"))
        ),
        "combat/migrations/0002_immutable_events.py",
        "combat/static/combat/admin.css",
        "combat/templates/admin/combat/maintenance.html",
    }
    assert any(name.startswith("deploy/static/app/assets/") for name in names)
    assert not any(name.startswith(("tests/", "frontend/")) for name in names)
