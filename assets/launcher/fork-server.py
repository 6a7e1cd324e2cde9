# Usage: python fork-server.py LIBRARY PROGRAM MODULE...
# Imports the modules and compiles the program once. Each fork then runs it as if Python had been started on it.
import ctypes, gc, os, sys


def serve(library, program, *modules):
    sys.argv[:] = [program]
    sys.path[0] = os.path.dirname(program)
    for name in modules:
        # A module of the user's own may read the input as it loads.
        if name.partition(".")[0] in sys.stdlib_module_names:
            __import__(name)
    with open(program, "rb") as source:
        code = compile(source.read(), program, "exec")
    main = type(sys)("__main__")
    main.__file__, main.__builtins__ = program, __builtins__
    # A collection would write to every object, and so make each fork copy them all.
    gc.freeze()
    os.environ["LINKDIFF_MUTANT"] = str(ctypes.PyDLL(library).linkdiff_serve())
    if "random" in sys.modules:
        sys.modules["random"].seed()
    sys.modules["__main__"] = main
    try:
        exec(code, main.__dict__)
    except SystemExit as end:
        if end.code:
            raise
    leave(main)


def leave(main):
    """Does the parts of Python's own ending that can print, and skips its slow tidying up."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    sys.stdout.flush()
    main.__dict__.clear()
    os._exit(0)


serve(*sys.argv[1:])
