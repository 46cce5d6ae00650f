"""A Numba pipeline that stops at LLVM's plain code.

Numba's own optimises each helper and makes machine code of it, with all that it calls, and does so
again in every caller. `emitting` needs that only once, for the whole kernel.
"""

from functools import cache
from typing import Any

from numba.core import codegen, compiler

_codegen: Any = codegen
_compiler: Any = compiler
_LATE = ".numba.unresolved$"  # begins the name of a pointer through which Numba recurses
_libraries_by_function: dict[str, "_Library"] = {}


class _Library(_codegen.JITCodeLibrary):  # type: ignore[misc]
    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True

    def add_ir_module(self, module: Any) -> None:
        super().add_ir_module(module)
        defined = (each.name for each in module.functions if not each.is_declaration)
        _libraries_by_function.update(dict.fromkeys(defined, self))

    def _called(self) -> list[Any]:
        names = (each.name for each in self._final_module.global_variables)
        late = (name.removeprefix(_LATE) for name in names if name.startswith(_LATE))
        return [*self._linking_libraries, *(_libraries_by_function[name] for name in late)]

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    def get_llvm_str(self) -> str:
        """With all that it calls. Numba's own libraries link only what is wanted, so go last."""
        libraries, module = [self], self._final_module.clone()
        for library in libraries:
            if isinstance(library, _Library):
                libraries += (e for e in library._called() if e not in libraries)
        for library in sorted(libraries[1:], key=lambda each: not isinstance(each, _Library)):
            is_ours = isinstance(library, _Library)
            code = library._final_module if is_ours else library._get_module_for_linking()
            module.link_in(code, preserve=True)
        return str(module)


class _Codegen(_codegen.JITCPUCodegen):  # type: ignore[misc]
    _library_class = _Library

    def set_env(self, name: str, environment: object) -> None:
        pass


@cache
def _shared_codegen() -> _Codegen:
    return _Codegen("holeinone")


class Unoptimised(_compiler.Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _shared_codegen().create_library(function.__qualname__)
        return super().compile_extra(function)
