"""A custom integration for the soak, which times every callback of the event loop and every garbage collection.

A thread looks at the stack of a callback that runs long, to say whose code it was, and at the other threads, which
can keep it waiting for the interpreter.
"""

import asyncio
import ctypes
import gc
import sys
import threading
from collections import Counter
from time import perf_counter, sleep, thread_time

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv

DOMAIN = "loop_probe"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
OURS = "custom_components/barnabee/"
NOTED = 0.015  # Seconds, from which a callback or a collection is recorded.
LOOK_EVERY = 0.01


class Probe:
    def __init__(self):
        self.callbacks, self.collections, self.delays = [], [], []
        self._all_collected = 0
        self._loop_thread = threading.get_ident()
        self._running_since = None
        self._seen, self._beside = [], []
        self._collected = 0
        self._collection_began = 0

    def install(self):
        run = asyncio.Handle._run

        def timed_run(handle):
            if threading.get_ident() != self._loop_thread:
                return run(handle)
            self._seen, self._beside, self._collected = [], [], 0
            self._running_since, cpu = perf_counter(), thread_time()
            run(handle)
            wall, self._running_since = perf_counter() - self._running_since, None
            if wall > NOTED:
                self._note(handle, wall, thread_time() - cpu)
            return None

        asyncio.Handle._run = timed_run
        self._tick(perf_counter(), 0)
        gc.callbacks.append(self._on_collection)
        threading.Thread(target=self._look, daemon=True).start()

    def _tick(self, due, collected):
        """Note how late a timer is, which many short callbacks or a busy thread can also cause."""
        now = perf_counter()
        if now - due > NOTED:
            self.delays.append({"wall": now - due, "gc": self._all_collected - collected})
        asyncio.get_running_loop().call_later(LOOK_EVERY, self._tick, now + LOOK_EVERY, self._all_collected)

    def _note(self, handle, wall, cpu):
        seen = Counter(self._seen)
        ours = [place for (is_ours, place), _ in seen.most_common() if is_ours]
        others = [place for (is_ours, place), _ in seen.most_common() if not is_ours]
        where = (ours or others or [repr(handle)[:200]])[0]
        times = {"wall": wall, "cpu": cpu, "gc": self._collected}
        self.callbacks.append(times | {"ours": bool(ours), "where": where, "beside": next(iter(self._beside), None)})

    def _on_collection(self, phase, info):
        """In whichever thread it runs, a collection holds up the loop."""
        if phase == "start":
            self._collection_began = thread_time()
            return
        cpu = thread_time() - self._collection_began
        self._all_collected += cpu
        if threading.get_ident() == self._loop_thread:
            self._collected += cpu
        if cpu > NOTED:
            ours, where = _place(sys._getframe().f_back)
            self.collections.append({"cpu": cpu, "generation": info["generation"], "ours": ours, "where": where})

    def _look(self):
        while True:
            sleep(LOOK_EVERY)
            since, seen, beside = self._running_since, self._seen, self._beside
            if since and perf_counter() - since > LOOK_EVERY / 2:
                places = {thread: _place(frame) for thread, frame in sys._current_frames().items()}
                seen.append(places.pop(self._loop_thread))
                beside += [where.partition(" > ")[0] for ours, where in places.values() if ours]


def _place(frame):
    """Say whether Barnabee is on the stack, and name the outermost and innermost functions."""
    names = []
    while frame:
        if frame.f_code.co_filename != __file__:
            names.append(f"{frame.f_code.co_filename.rpartition('site-packages/')[2]}:{frame.f_code.co_name}")
        frame = frame.f_back
    if ours := [name.partition(OURS)[2] for name in reversed(names) if OURS in name]:
        return True, " > ".join(dict.fromkeys([ours[0], *ours[-2:], names[0].rpartition(OURS)[2]]))
    return False, " > ".join(reversed(names[:3]))


def _allocated():
    """Return the bytes that glibc's malloc has handed out, or 0 elsewhere. Resident memory also holds freed ones."""

    class Info(ctypes.Structure):
        _fields_ = (("sizes", ctypes.c_size_t * 10),)

    if (mallinfo := getattr(ctypes.CDLL(None), "mallinfo2", None)) is None:
        return 0
    mallinfo.restype = Info
    sizes = mallinfo().sizes
    return sizes[4] + sizes[7]  # hblkhd and uordblks


async def async_setup(hass, config):
    probe = Probe()
    probe.install()

    async def take(call):
        """Return what was recorded since the last call. With `collect`, memory is measured without its garbage."""
        if call.data.get("collect"):
            gc.collect()
        taken = {"callbacks": probe.callbacks, "collections": probe.collections, "delays": probe.delays}
        probe.callbacks, probe.collections, probe.delays = [], [], []
        return taken | {"allocated": _allocated(), "blocks": sys.getallocatedblocks()}

    hass.services.async_register(DOMAIN, "take", take, supports_response=SupportsResponse.ONLY)
    return True
