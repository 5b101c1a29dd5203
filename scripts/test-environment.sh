# shellcheck shell=bash
# Usage, from the root of the checkout: source scripts/test-environment.sh BUILD_NAME
# Exports what tests need to run a build: "$BEANPOLE_PHP" $BEANPOLE_PHP_ARGS is PHP with the extension loaded.

build=$PWD${1:+/.build/$1}
php_config=${PHP_CONFIG:-php-config}
extension_dir=$("$php_config" --extension-dir)

BEANPOLE_PHP=$("$php_config" --php-binary)
BEANPOLE_RUN_TESTS=$build/run-tests.php
BEANPOLE_EXTENSION=$build/modules/beanpole.so
BEANPOLED=$build/beanpoled
BEANSTALKD=$(command -v beanstalkd) || { echo "The tests need beanstalkd" >&2 && return 1; }

# No php.ini, so that an installed Beanpole stays out. Debian ships these as shared extensions.
BEANPOLE_PHP_ARGS=-n
for extension in ctype ffi posix sockets tokenizer; do
    [[ ! -f $extension_dir/$extension.so ]] || BEANPOLE_PHP_ARGS+=" -d extension=$extension_dir/$extension.so"
done
BEANPOLE_PHP_ARGS+=" -d extension=$BEANPOLE_EXTENSION"
export BEANPOLE_PHP BEANPOLE_PHP_ARGS BEANPOLE_RUN_TESTS BEANPOLE_EXTENSION BEANPOLED BEANSTALKD

# PHP itself is not instrumented, so a wrapper starts it with the sanitizer's runtime loaded.
if [[ ${1:-} == [at]san ]]; then
    cc -shared -fPIC -o "$build/preload.so" tests/support/preload.c -ldl
    BEANPOLE_PRELOAD="$build/preload.so $(cc -print-file-name="lib$1.so")"
    # shellcheck disable=SC2016 # for the wrapper to expand
    printf '#!/bin/sh\nLD_PRELOAD="%s $LD_PRELOAD" exec "%s" "$@"\n' "$BEANPOLE_PRELOAD" "$BEANPOLE_PHP" >"$build/php"
    chmod +x "$build/php"
    BEANPOLE_PHP=$build/php
    export BEANPOLE_PRELOAD BEANPOLE_SANITIZED=1 USE_ZEND_ALLOC=0 USE_TRACKED_ALLOC=0 ZEND_DONT_UNLOAD_MODULES=1
    export ASAN_OPTIONS=verify_asan_link_order=0:allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1
    export LSAN_OPTIONS=suppressions=$PWD/tests/support/leaks.supp:print_suppressions=0
    [[ $1 == asan ]] || export TSAN_OPTIONS=halt_on_error=1
fi
