PHP_ARG_ENABLE([beanpole],
  [whether to enable Beanpole],
  [AS_HELP_STRING([--enable-beanpole], [Enable the Beanpole client and worker for beanstalk])],
  [yes])

PHP_ARG_ENABLE([beanpoled],
  [whether to build the beanpoled server],
  [AS_HELP_STRING([--disable-beanpoled], [Leave out the beanpoled server, which needs libuv and zlib])],
  [yes],
  [no])

if test "$PHP_BEANPOLE" != "no"; then
  beanpole_sources=$(cd "PHP_EXT_SRCDIR(beanpole)" && find ext/ src/client/ src/platform/ src/protocol/ src/worker/ \
    -name '*.c' ! -name 'windows_*' 2>/dev/null | sort)

  PHP_NEW_EXTENSION([beanpole], [$beanpole_sources], [$ext_shared], [],
    [-fvisibility=hidden -DZEND_ENABLE_STATIC_TSRMLS_CACHE=1])
  for beanpole_source in $beanpole_sources; do
    PHP_ADD_BUILD_DIR([$ext_builddir/$(dirname $beanpole_source)])
  done
  PHP_ADD_EXTENSION_DEP([beanpole], [json])
  PHP_ADD_EXTENSION_DEP([beanpole], [spl])

  BEANPOLE_SHARED_LIBADD="-lpthread"
  PHP_SUBST([BEANPOLE_SHARED_LIBADD])

  BEANPOLE_SERVER=
  if test "$PHP_BEANPOLED" != "no"; then
    PKG_CHECK_EXISTS([libuv zlib], [BEANPOLE_SERVER=beanpoled],
      [AC_MSG_WARN([the beanpoled server was left out: pkg-config does not find libuv and zlib])])
  fi
  PHP_SUBST([BEANPOLE_SERVER])
  PHP_ADD_MAKEFILE_FRAGMENT
fi
