import ctypes as c, os, sys

lib, error = c.CDLL("libmayhap.so.0"), c.create_string_buffer(512)  # a mayhap_error
lib.mayhap_open.restype = c.c_void_p
handle = c.c_void_p(lib.mayhap_open(os.fsencode(sys.argv[1]), error))
for key in map(os.fsencode, sys.argv[2:]):
    maybe = handle and lib.mayhap_may_contain(handle, key, c.c_size_t(len(key)), error)
    if c.c_int.from_buffer(error).value:  # the status, and then the message
        sys.exit(os.fsdecode(c.string_at(c.byref(error, 4))))
    print("maybe" if maybe else "no")
