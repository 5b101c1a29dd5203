<?php

require_once __DIR__ . '/fpm.inc';

if (!is_executable(Beanpole\Tests\Fpm::program())) {
    exit('skip needs PHP-FPM');
}
