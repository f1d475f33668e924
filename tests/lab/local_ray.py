"""A real Ray cluster of two nodes on this machine, in a process of its own. It talks to no other host."""

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil


class LocalRay:
    def __init__(self, keeper, environment):
        self._keeper = keeper
        # For the commands that use the cluster.
        self.environment = environment
        self.address = keeper.stdout.readline().strip()
        assert self.address.startswith("127.0.0.1:")

    def busy_workers(self):
        """By the node's process id, the worker that is playing a batch there."""
        busy = {}
        for process in psutil.Process(self._keeper.pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if _is_busy(process):
                    busy[process.ppid()] = process
        return busy

    def kill_if_busy(self, worker):
        """It is held still meanwhile, so that it surely dies with a batch unfinished."""
        worker.suspend()
        if _is_busy(worker):
            worker.kill()
            return [worker.pid]
        worker.resume()
        return []


def _is_busy(worker):
    return "".join(worker.cmdline()).startswith("ray::_work_on")


@contextlib.contextmanager
def local_ray():
    # Not pytest's folder, as a socket's path must be short.
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder:
        # Without this file Ray asks the clouds' metadata addresses where it is, even with statistics off.
        Path(folder, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        environment = {name: value for name, value in os.environ.items() if not name.startswith("RAY_")} | {
            "HOME": folder,
            "RAY_TMPDIR": folder,
            "RAY_USAGE_STATS_ENABLED": "0",
            # Ray would still report that its statistics are off. This is no address to send to.
            "RAY_USAGE_STATS_REPORT_URL": "nowhere",
            "RAY_AUTH_MODE": "token",
            # Despite its name, this keeps every system's Ray on the loopback address.
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(
            [sys.executable, "-P", __file__], env=environment, cwd=folder, **pipes
        ) as keeper:
            yield LocalRay(keeper, environment)


def keep_until_input_ends():
    from ray.cluster_utils import Cluster

    cluster = Cluster()
    cluster.add_node(num_cpus=1, include_dashboard=False, no_monitor=True)
    cluster.add_node(num_cpus=1)
    cluster.wait_for_nodes()
    print(cluster.address, flush=True)
    sys.stdin.read()
    cluster.shutdown()


if __name__ == "__main__":
    keep_until_input_ends()
