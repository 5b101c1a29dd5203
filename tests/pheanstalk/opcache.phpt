--TEST--
Opcache's JIT, its preloading, and its file cache across a change of profile give the right classes
--SKIPIF--
<?php

if (!extension_loaded('Zend OPcache') && !is_file(ini_get('extension_dir') . '/opcache.so')) {
    echo 'skip needs opcache';
}
?>
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

$server = new Server();
$folder = scratchFolder();
mkdir("$folder/cache");
file_put_contents("$folder/classes.php", '<?php
    class Failure extends Pheanstalk\Exception\ServerException {}
    function version() {
        return defined("Pheanstalk\Pheanstalk::VERSION") ? Pheanstalk\Pheanstalk::VERSION : "none";
    }
    function hasJobId() { return class_exists("Pheanstalk\JobId"); }');
file_put_contents("$folder/main.php", '<?php
    require_once $argv[2];
    function_exists("version") || require __DIR__ . "/classes.php";
    $client = Beanpole\Tests\connect((int) $argv[1]);
    for ($i = 0, $right = 0; $i < 300; $i++) {
        $client->put("job $i");
        $job = $client->reserve();
        $right += $job->getData() === "job $i" && (int) $client->statsJob($job)->reserves === 1;
        $client->delete($job);
    }
    $status = opcache_get_status(false);
    echo json_encode(["version" => version(), "JobId" => hasJobId(), "right" => $right,
        "inherits" => new Failure() instanceof Pheanstalk\Exception,
        "jit" => $status["jit"]["on"] ?? false, "preloaded" => $status["preload_statistics"]["classes"] ?? []]);');

$common = loading('opcache', 'zend_extension') + ['opcache.enable_cli' => 1, 'opcache.file_update_protection' => 0];
$modes = [
    'file cache' => ['opcache.file_cache' => "$folder/cache", 'opcache.file_cache_only' => 1],
    'JIT' => ['opcache.jit' => 'tracing', 'opcache.jit_buffer_size' => '16M', 'opcache.jit_hot_loop' => 2],
    'preload' => ['opcache.preload' => "$folder/classes.php", 'opcache.preload_user' => trim(shell_exec('id -un'))],
];
foreach ($modes as $mode => $ini) {
    foreach (FAMILIES as $profile) {
        $php = Process::phpCommand($common + $ini + ['beanpole.pheanstalk' => $profile]);
        // For root, opcache preloads in a child process that frees none of PHP's tables.
        $environment = $mode === 'preload' ? ['LSAN_OPTIONS' => 'detect_leaks=0'] : [];
        $process = new Process([...$php, "$folder/main.php", $server->port, __DIR__ . '/profiles.inc'], $environment);
        $process->wait();
        echo "$mode, $profile: ", $process->output(), "\n";
    }
}
show('file caches', count(glob("$folder/cache/*")));
?>
--EXPECT--
file cache, 3: {"version":"3.2.1","JobId":false,"right":300,"inherits":true,"jit":false,"preloaded":[]}
file cache, 4: {"version":"none","JobId":true,"right":300,"inherits":true,"jit":false,"preloaded":[]}
file cache, 8: {"version":"none","JobId":false,"right":300,"inherits":true,"jit":false,"preloaded":[]}
JIT, 3: {"version":"3.2.1","JobId":false,"right":300,"inherits":true,"jit":true,"preloaded":[]}
JIT, 4: {"version":"none","JobId":true,"right":300,"inherits":true,"jit":true,"preloaded":[]}
JIT, 8: {"version":"none","JobId":false,"right":300,"inherits":true,"jit":true,"preloaded":[]}
preload, 3: {"version":"3.2.1","JobId":false,"right":300,"inherits":true,"jit":false,"preloaded":["Failure"]}
preload, 4: {"version":"none","JobId":true,"right":300,"inherits":true,"jit":false,"preloaded":["Failure"]}
preload, 8: {"version":"none","JobId":false,"right":300,"inherits":true,"jit":false,"preloaded":["Failure"]}
file caches: 3
