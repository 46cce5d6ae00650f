"""A Numba kernel as a WebAssembly module, by way of llvmlite and `wasm-ld` (Debian's lld)."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np

# Numba reads these as it is imported. Unoptimised code for no processor in particular has no
# size of a pointer worked into it, so it can be given another target.
NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint"  # all in Safari 15
_STACK_BYTES = 1 << 18
_ALIGNMENT = 64
_ENTRY = "run"


def portable_code(kernel: Any, records: Mapping[str, np.dtype[Any]]) -> str:
    """LLVM's text for a kernel that takes these records, called by `run()` with one of each."""
    signature = tuple(map(numba.from_dtype, records.values()))
    compiled = kernel.dispatcher
    compiled.compile(signature)
    name = compiled.overloads[signature].fndesc.mangled_name
    storage = (
        f"@{record} = global [{kind.itemsize} x i8] zeroinitializer, align {_ALIGNMENT}\n"
        for record, kind in records.items()
    )
    arguments = ", ".join(f"ptr @{record}" for record in records)
    entry = f"""
        define i32 @{_ENTRY}() {{
          %result = alloca i64
          %error = alloca i64
          %status = call i32 @"{name}"(ptr %result, ptr %error, {arguments})
          ret i32 %status
        }}"""
    code = re.sub(r"^target .*$", "", compiled.inspect_llvm(signature), flags=re.MULTILINE)
    return code + "".join(storage) + entry


def module(code: str, records: Mapping[str, object], simd: bool) -> bytes:
    """It exports `run`, `memory` and each record's address, and imports what it needs of libm."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    features = _FEATURES + ",+simd128" * simd
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=features, opt=3, reloc="static", codemodel="default"
    )
    exports, parsed = [_ENTRY, *records], llvm.parse_assembly(code)
    parsed.triple, parsed.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*parsed.functions, *parsed.global_variables):
        if not value.is_declaration and value.name not in exports:
            value.linkage = "internal"  # so that whatever is unused is dropped
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(parsed, passes)
    return _linked(machine.emit_object(parsed), exports)


def _linked(compiled: bytes, exports: list[str]) -> bytes:
    linker = shutil.which("wasm-ld") or sys.exit("wasm-ld is missing: apt-get install lld")
    flags = ["--no-entry", "--strip-all", "--allow-undefined", "--stack-first"]
    flags += ["-z", f"stack-size={_STACK_BYTES}", *(f"--export={name}" for name in exports)]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "in.o").write_bytes(compiled)
        subprocess.run([linker, *flags, "in.o", "-o", "out.wasm"], cwd=folder, check=True)
        return Path(folder, "out.wasm").read_bytes()
