# EXTRA_CFLAGS adds compiler flags to both the extension and the server, as in: make EXTRA_CFLAGS=-Werror

BEANPOLED_DIR = $(prefix)/bin

all: $(BEANPOLE_SERVER)
install: $(BEANPOLE_SERVER_INSTALL)
clean: clean-beanpoled

# The server's own makefile knows whether it is up to date.
.PHONY: beanpoled install-beanpoled clean-beanpoled
beanpoled:
	$(MAKE) -f $(srcdir)/src/server/Makefile SRC=$(srcdir)/src CC="$(CC)" CFLAGS="$(CFLAGS_CLEAN) $(EXTRA_CFLAGS)"

# PHP's extension folder may be writable where its bin folder is not, and that must not fail the extension's install.
install-beanpoled: beanpoled
	@echo "Installing the beanpoled server:  $(INSTALL_ROOT)$(BEANPOLED_DIR)/"
	@mkdir -p "$(INSTALL_ROOT)$(BEANPOLED_DIR)" && \
		install -m 755 beanpoled "$(INSTALL_ROOT)$(BEANPOLED_DIR)/beanpoled" || \
		echo "beanpoled was not installed. Copy it from `pwd`/beanpoled" >&2

clean-beanpoled:
	rm -f beanpoled

# The arginfo is committed. This cancels phpize's rule for it, which would download a parser.
%_arginfo.h: %.stub.php
