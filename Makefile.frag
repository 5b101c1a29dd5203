# EXTRA_CFLAGS adds compiler flags to both the extension and the server, as in: make EXTRA_CFLAGS=-Werror

all: $(BEANPOLE_SERVER)

# The server's own makefile knows whether it is up to date.
.PHONY: beanpoled
beanpoled:
	$(MAKE) -f $(srcdir)/src/server/Makefile SRC=$(srcdir)/src CC="$(CC)" CFLAGS="$(CFLAGS_CLEAN) $(EXTRA_CFLAGS)"

# The arginfo is committed. This cancels phpize's rule for it, which would download a parser.
%_arginfo.h: %.stub.php
