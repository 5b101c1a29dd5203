--TEST--
jobTimeout interrupts a loop that the JIT has compiled
--SKIPIF--
<?php

if (!extension_loaded('Zend OPcache') && !is_file(PHP_EXTENSION_DIR . '/opcache.so')) {
    exit('skip Required extension missing: opcache');
}
?>
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

$server = new Server();
$client = new Client($server->address);
$file = scratchFolder() . '/spin.php';
file_put_contents($file, '<?php function spin() { for ($i = 0, $sum = 0;; $i = ($i + 1) % 1000) { $sum ^= $i; } }');
$ini = ['opcache.enable_cli' => 1, 'opcache.jit_buffer_size' => '8M', 'opcache.file_update_protection' => 0]
    + (extension_loaded('Zend OPcache') ? [] : ['zend_extension' => 'opcache']);

foreach (['tracing', 'function'] as $mode) {
    $client->dispatch(1);
    $options = ['jobTimeout' => 0.3, 'stopWhenEmpty' => true, 'tries' => 1];
    $setUp = "require '$file'; var_dump(opcache_get_status()['jit']['on']);";
    showEnd(workerProcess($server->address, 'spin();', $options, $setUp, $ini + ['opcache.jit' => $mode]));
}
?>
--EXPECT--
bool(true)
error: Job 1 (tube default, type "1", attempt 1, on 127.0.0.1:PORT) failed, and is buried: Beanpole\JobTimeoutException: The job ran for longer than the jobTimeout of 0.3 s in FILE
info: The worker stops after 1 job, with status 0: the tubes are empty
exit status 0
bool(true)
error: Job 2 (tube default, type "1", attempt 1, on 127.0.0.1:PORT) failed, and is buried: Beanpole\JobTimeoutException: The job ran for longer than the jobTimeout of 0.3 s in FILE
info: The worker stops after 1 job, with status 0: the tubes are empty
exit status 0
