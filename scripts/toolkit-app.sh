# shellcheck shell=bash
# Usage, after test-environment.sh: source scripts/toolkit-app.sh BUILD_NAME CONSOLE_CONSTRAINT
# Makes $app, a scratch app into which Composer has installed the toolkit, and adds what it needs to $BEANPOLE_PHP_ARGS.

scripts/need composer php-mbstring php-xml unzip
for extension in dom iconv mbstring phar xml xmlwriter; do
    [[ ! -f ${extension_dir:?}/$extension.so ]] || BEANPOLE_PHP_ARGS+=" -d extension=$extension_dir/$extension.so"
done

app=$PWD/.build/$1/toolkit-app
mkdir -p "$app"
rm -rf "$app/vendor/beanpole"
cat >"$app/composer.json" <<JSON
{
    "repositories": [{"type": "path", "url": "$PWD/toolkit", "options": {"symlink": false}}],
    "require": {"beanpole/toolkit": "@dev", "symfony/console": "$2"},
    "require-dev": {"phpstan/phpstan": "^2.1", "phpunit/phpunit": "^10.5"},
    "autoload-dev": {"psr-4": {"Beanpole\\\\Toolkit\\\\Tests\\\\": "$PWD/toolkit/tests"}},
    "config": {"platform": {"php": "$("$BEANPOLE_PHP" -n -r 'echo PHP_VERSION;')"}}
}
JSON
if ! COMPOSER_ALLOW_SUPERUSER=1 composer -d "$app" update --no-interaction --no-audit >"$app/composer.log" 2>&1; then
    cat "$app/composer.log" >&2
    return 1
fi
