"""On PYTHONPATH, this takes from a Python process, and its children, what Windows lacks."""

import asyncio
import os
import signal
import socket
import sys
import time
import warnings
from importlib import import_module
from pathlib import Path

# These go by `sys.platform`, and have code of their own for Windows.
for name in ("billiard.pool", "filelock", "getpass", "platformdirs", "psutil"):
    import_module(name)

for name in ("fcntl", "grp", "pwd", "resource", "syslog", "termios", "uvloop"):
    sys.modules[name] = None

MISSING = {
    os: "chown fchmod fchown fork forkpty getegid geteuid getgid getloadavg getpgid getpriority "
    "getuid killpg mkfifo nice sched_getaffinity setpgid setpriority setsid statvfs wait",
    signal: "SIGALRM SIGCHLD SIGHUP SIGKILL SIGPIPE SIGQUIT SIGUSR1 SIGUSR2 alarm pause setitimer",
    time: "tzset",
}
for module, names in MISSING.items():
    for name in names.split():
        delattr(module, name)

asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler

# With PYTHONWARNDEFAULTENCODING, this catches text that Windows would read in its code page.
warnings.filterwarnings("error", category=EncodingWarning, module="rules|campaigns|combat|deploy")


def refuse(event, arguments):
    if event == "os.kill":
        raise OSError("Windows has no signals to send")
    if event in ("socket.bind", "socket.connect") and arguments[0].family == socket.AF_UNIX:
        raise OSError("Windows has no Unix sockets")
    if event in ("os.remove", "os.rename"):
        named = {os.path.realpath(each) for each in arguments[:2] if not isinstance(each, int)}
        held = {os.path.realpath(each) for each in Path("/proc/self/fd").glob("*")}
        if busy := named & held:
            raise PermissionError(13, "Windows cannot move or delete an open file", busy.pop())


sys.addaudithook(refuse)
