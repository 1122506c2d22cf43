schema: 1
id: pip-broken-by-upgrade
title: pip was upgraded to a version that does not run here
confidence: high
match:
  pattern:
    - 'sys\.stderr\.write\(f\\?"ERROR: \{exc\}'
    - '/pip/(?:__init__|_internal/[\w/]+)\.py\\?", line \d+\n.*\n(?:\^\n)?SyntaxError'
    - 'This script does not work on Python [\d.]+ The minimum supported'
    - 'from pip import main\n(?:ImportError|AttributeError): cannot import name'
    - 'No module named ''?pip\._internal'
    - '/pip/__init__\.py", line \d+, in <module>\nfrom typing import .*\nImportError: No module named typing'
    - 'load_entry_point\(''pip==[\d.]+'', ''console_scripts''[\s\S]*in load_entry_point[\s\S]*(?:SyntaxError|ImportError)'
    - '/bin/pip[\d.]*", line \d+, in <module>\nsys\.exit\((?:main\(\)|__main__\._main\(\))\)\n(?:TypeError: .module. object is not callable|AttributeError)'
    - 'No module named ''?pip\._vendor'
    - '/bin/pip[\d.]*", line \d+, in <module>\nfrom pkg_resources import [\s\S]*No module named .?(?:packaging|six|appdirs|pyparsing)\b'
    - 'cannot import name ''\w+'' from ''pip\._(?:vendor|internal)'
cause: >-
  pip on %{host} crashes before it does anything. Most often an upgrade or get-pip.py brought a release that no
  longer supports this Python (pip 21 dropped 2.7 and 3.5).
fix:
  - do: Use Python 3 and the distribution's python3-pip, and upgrade pip only inside a virtualenv.
  - do: >-
      To stay on an old Python, reinstall pip with the get-pip.py made for that version, and pin
      `pip<21` for Python 2.7 or 3.5.
  - do: "If `python3 -m pip` works and `pip` does not, undo the upgrade:"
    run: sudo python3 -m pip uninstall pip && sudo apt-get install --reinstall python3-pip
causes:
  - when: {pattern: 'cannot import name ''\w+'' from ''pip\._'}
    confidence: medium
    cause: pip's files on %{host} are of two versions, or a tool that imports them is older than this pip.
    fix:
      - do: Upgrade the tool in the traceback, such as pip-tools. If it is pip itself, reinstall it with the get-pip.py made for this Python, or create the virtualenv again.
  - when: {pattern: 'from pkg_resources import [\s\S]*No module named .?(?P<needed>packaging|six|appdirs|pyparsing)\b'}
    confidence: medium
    title: An upgrade of setuptools broke pip
    cause: pip on %{host} starts through setuptools, which was upgraded without `%{needed}`, a library that it needs. So pip itself no longer runs.
    fix:
      - do: Reinstall pip and setuptools with the get-pip.py made for this Python. In the play, upgrade pip before setuptools, in a task of its own.
  - when: {pattern: 'from pip import main|No module named ''?pip\._internal'}
    confidence: medium
    cause: pip on %{host} was upgraded in place, and its `pip` script no longer fits the pip that Python imports.
    fix:
      - do: 'Call `python3 -m pip`, or undo the upgrade:'
        run: sudo python3 -m pip uninstall pip && sudo apt-get install --reinstall python3-pip
      - do: Use Python 3 and the distribution's python3-pip, and upgrade pip only inside a virtualenv.
references:
  - https://github.com/pypa/pip/issues/9500
  - https://github.com/pypa/get-pip/issues/94
examples:
  - reported: https://github.com/pypa/pip/issues/9500
    log: |
        File "/usr/lib/python2.7/site-packages/pip/_internal/cli/main.py", line 60
          sys.stderr.write(f"ERROR: {exc}")
  - reported: https://github.com/angstwad/docker.ubuntu/issues/243
    log: |
      fatal: [host]: FAILED! => {"changed": false, "cmd": ["/usr/local/bin/pip", "uninstall", "-y", "docker-py"], "msg": "\n:stderr: Traceback (most recent call last):\n  File \"/usr/local/bin/pip\", line 7, in <module>\n    from pip._internal.cli.main import main\n  File \"/usr/local/lib/python2.7/dist-packages/pip/__init__.py\", line 1, in <module>\n    from typing import List, Optional\nImportError: No module named typing\n"}
  - reported: https://github.com/ReinerNippes/nextcloud/issues/12
    log: |
      failed: [localhost] (item=pip) => {"changed": false, "cmd": "/usr/bin/pip2 install -U pip", "item": "pip", "msg": "\n:stderr: Traceback (most recent call last):\n  File \"/usr/bin/pip2\", line 9, in <module>\n    from pip import main\nImportError: cannot import name main\n"}
  - reported: https://github.com/RASSec/freeinfo/issues/7
    log: |
      File "/usr/local/bin/pip", line 7, in <module>
          from pip._internal import main
      ModuleNotFoundError: No module named 'pip._internal'
  - source: get-pip at 08b6e1d282, templates/default.py
    log: |
      fatal: [host1]: FAILED! => {"changed": true, "cmd": "python3 get-pip.py", "msg": "non-zero return code", "rc": 1, "stdout": "ERROR: This script does not work on Python 3.6. The minimum supported Python version is 3.9. Please use https://bootstrap.pypa.io/pip/3.6/get-pip.py instead."}
  - recorded: ansible-core 2.14.18, pip 21.0 on Python 2.7.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/opt/python/2.7.18/bin/python", "-m", "pip", "install", "app"], "delta": "0:00:00.098286", "end": "2026-12-31 00:53:28.667159", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:53:28.568873", "stderr": "Traceback (most recent call last):\n  File \"/opt/python/2.7.18/lib/python2.7/runpy.py\", line 174, in _run_module_as_main\n    \"__main__\", fname, loader, pkg_name)\n  File \"/opt/python/2.7.18/lib/python2.7/runpy.py\", line 72, in _run_code\n    exec code in run_globals\n  File \"/opt/pip/pip/__main__.py\", line 21, in <module>\n    from pip._internal.cli.main import main as _main\n  File \"/opt/pip/pip/_internal/cli/main.py\", line 60\n    sys.stderr.write(f\"ERROR: {exc}\")\n                                   ^\nSyntaxError: invalid syntax", "stderr_lines": ["Traceback (most recent call last):", "  File \"/opt/python/2.7.18/lib/python2.7/runpy.py\", line 174, in _run_module_as_main", "    \"__main__\", fname, loader, pkg_name)", "  File \"/opt/python/2.7.18/lib/python2.7/runpy.py\", line 72, in _run_code", "    exec code in run_globals", "  File \"/opt/pip/pip/__main__.py\", line 21, in <module>", "    from pip._internal.cli.main import main as _main", "  File \"/opt/pip/pip/_internal/cli/main.py\", line 60", "    sys.stderr.write(f\"ERROR: {exc}\")", "                                   ^", "SyntaxError: invalid syntax"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, pip 21.0 on Python 2.7.18
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["pip", "install", "app"], "delta": "0:00:00.747606", "end": "2026-12-31 00:53:32.630833", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:53:31.883227", "stderr": "Traceback (most recent call last):\n  File \"/usr/local/bin/pip\", line 4, in <module>\n    sys.exit(load_entry_point('pip==21.0', 'console_scripts', 'pip')())\n  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 489, in load_entry_point\n    return get_distribution(dist).load_entry_point(group, name)\n  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 2852, in load_entry_point\n    return ep.load()\n  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 2443, in load\n    return self.resolve()\n  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 2449, in resolve\n    module = __import__(self.module_name, fromlist=['__name__'], level=0)\n  File \"/opt/pip/pip/_internal/cli/main.py\", line 60\n    sys.stderr.write(f\"ERROR: {exc}\")\n                                   ^\nSyntaxError: invalid syntax", "stderr_lines": ["Traceback (most recent call last):", "  File \"/usr/local/bin/pip\", line 4, in <module>", "    sys.exit(load_entry_point('pip==21.0', 'console_scripts', 'pip')())", "  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 489, in load_entry_point", "    return get_distribution(dist).load_entry_point(group, name)", "  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 2852, in load_entry_point", "    return ep.load()", "  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 2443, in load", "    return self.resolve()", "  File \"/opt/python/2.7.18/lib/python2.7/site-packages/pkg_resources/__init__.py\", line 2449, in resolve", "    module = __import__(self.module_name, fromlist=['__name__'], level=0)", "  File \"/opt/pip/pip/_internal/cli/main.py\", line 60", "    sys.stderr.write(f\"ERROR: {exc}\")", "                                   ^", "SyntaxError: invalid syntax"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, pip 19.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["pip", "install", "app"], "delta": "0:00:01.442988", "end": "2026-12-31 00:53:35.116839", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:53:33.673851", "stderr": "Traceback (most recent call last):\n  File \"/usr/local/bin/pip\", line 11, in <module>\n    sys.exit(main())\nTypeError: 'module' object is not callable", "stderr_lines": ["Traceback (most recent call last):", "  File \"/usr/local/bin/pip\", line 11, in <module>", "    sys.exit(main())", "TypeError: 'module' object is not callable"], "stdout": "", "stdout_lines": []}
  - recorded: ansible-core 2.14.18, pip 19.3
    log: |
      fatal: [localhost]: FAILED! => {"changed": true, "cmd": ["/opt/python/3.6.15/bin/python", "-m", "pip", "install", "app"], "delta": "0:00:00.386452", "end": "2026-12-31 00:53:36.325174", "msg": "non-zero return code", "rc": 1, "start": "2026-12-31 00:53:35.938722", "stderr": "Traceback (most recent call last):\n  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 193, in _run_module_as_main\n    \"__main__\", mod_spec)\n  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 85, in _run_code\n    exec(code, run_globals)\n  File \"/opt/pip/pip/__main__.py\", line 16, in <module>\n    from pip._internal.main import main as _main  # isort:skip # noqa\n  File \"/opt/pip/pip/_internal/main.py\", line 13, in <module>\n    from pip._internal.cli.autocompletion import autocomplete\n  File \"/opt/pip/pip/_internal/cli/autocompletion.py\", line 11, in <module>\n    from pip._internal.cli.main_parser import create_main_parser\n  File \"/opt/pip/pip/_internal/cli/main_parser.py\", line 7, in <module>\n    from pip._internal.cli import cmdoptions\n  File \"/opt/pip/pip/_internal/cli/cmdoptions.py\", line 25, in <module>\n    from pip._internal.locations import USER_CACHE_DIR, get_src_prefix\n  File \"/opt/pip/pip/_internal/locations.py\", line 18, in <module>\n    from pip._internal.utils import appdirs\n  File \"/opt/pip/pip/_internal/utils/appdirs.py\", line 16, in <module>\n    from pip._internal.utils.compat import WINDOWS, expanduser\n  File \"/opt/pip/pip/_internal/utils/compat.py\", line 17, in <module>\n    from pip._vendor.urllib3.util import IS_PYOPENSSL\nModuleNotFoundError: No module named 'pip._vendor.urllib3'", "stderr_lines": ["Traceback (most recent call last):", "  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 193, in _run_module_as_main", "    \"__main__\", mod_spec)", "  File \"/opt/python/3.6.15/lib/python3.6/runpy.py\", line 85, in _run_code", "    exec(code, run_globals)", "  File \"/opt/pip/pip/__main__.py\", line 16, in <module>", "    from pip._internal.main import main as _main  # isort:skip # noqa", "  File \"/opt/pip/pip/_internal/main.py\", line 13, in <module>", "    from pip._internal.cli.autocompletion import autocomplete", "  File \"/opt/pip/pip/_internal/cli/autocompletion.py\", line 11, in <module>", "    from pip._internal.cli.main_parser import create_main_parser", "  File \"/opt/pip/pip/_internal/cli/main_parser.py\", line 7, in <module>", "    from pip._internal.cli import cmdoptions", "  File \"/opt/pip/pip/_internal/cli/cmdoptions.py\", line 25, in <module>", "    from pip._internal.locations import USER_CACHE_DIR, get_src_prefix", "  File \"/opt/pip/pip/_internal/locations.py\", line 18, in <module>", "    from pip._internal.utils import appdirs", "  File \"/opt/pip/pip/_internal/utils/appdirs.py\", line 16, in <module>", "    from pip._internal.utils.compat import WINDOWS, expanduser", "  File \"/opt/pip/pip/_internal/utils/compat.py\", line 17, in <module>", "    from pip._vendor.urllib3.util import IS_PYOPENSSL", "ModuleNotFoundError: No module named 'pip._vendor.urllib3'"], "stdout": "", "stdout_lines": []}
  - reported: https://github.com/AzuraCast/AzuraCast/issues/89
    log: |
      TASK [init : Update pip components] ***
      failed: [localhost] (item=pip) => {"cmd": "/usr/bin/pip2 install -U pip", "failed": true, "item": "pip", "msg": "\n:stderr: Traceback (most recent call last):\n  File \"/usr/bin/pip2\", line 5, in <module>\n    from pkg_resources import load_entry_point\n...ImportError: No module named packaging.version\n"}
  - source: Python 3.11.7, the import system
    log: |
      fatal: [web1]: FAILED! => {"changed": true, "cmd": "pip install shop", "msg": "non-zero return code", "rc": 1, "stderr": "ImportError: cannot import name 'html5lib' from 'pip._vendor'"}
near_misses:
  - like: ansible-install-broken
