"""Numba kernels as a WebAssembly module, by way of llvmlite and `wasm-ld` (Debian's lld)."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import llvmlite.binding as llvm
import numba

from holeinone.native.entries import Entry

# Numba reads these as it is imported. Unoptimised code for no processor in particular has no
# size of a pointer worked into it, so it can be given another target.
NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+bulk-memory,+sign-ext,+nontrapping-fptoint"  # all in Safari 15
_STACK_BYTES = 1 << 18
ALIGNMENT = 64
_RECORDS = "records"


def portable_code(entries: Mapping[str, Entry], places: Mapping[str, int], size: int) -> str:
    """LLVM's text for the entries. Each finds its records at their places."""
    whole = llvm.parse_assembly(
        f"@{_RECORDS} = global [{size} x i8] zeroinitializer, align {ALIGNMENT}"
    )
    for name, (kernel, records) in entries.items():
        signature, compiled = tuple(map(numba.from_dtype, records.values())), kernel.dispatcher
        compiled.compile(signature)
        arguments = ", ".join(
            f"ptr getelementptr (i8, ptr @{_RECORDS}, i32 {places[record]})" for record in records
        )
        function = compiled.overloads[signature].fndesc.mangled_name
        caller = f"""
            @{_RECORDS} = external global [{size} x i8]
            define i32 @{name}() {{
              %result = alloca i64
              %error = alloca i64
              %status = call i32 @"{function}"(ptr %result, ptr %error, {arguments})
              ret i32 %status
            }}"""
        code = re.sub(r"^target .*$", "", compiled.inspect_llvm(signature), flags=re.MULTILINE)
        # An entry that another calls is defined in both.
        code = re.sub(
            r"^define (?!linkonce|internal|private)", "define linkonce_odr ", code, flags=re.M
        )
        whole.link_in(llvm.parse_assembly(code + caller))
    return str(whole)


def module(code: str, entries: Iterable[str], simd: bool) -> bytes:
    """It exports the entries, `memory` and `records`, and imports what it needs of libm."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    features = f"{_FEATURES},+simd128" if simd else _FEATURES
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="mvp", features=features, opt=3, reloc="static", codemodel="default"
    )
    exports, parsed = [_RECORDS, *entries], llvm.parse_assembly(code)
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
