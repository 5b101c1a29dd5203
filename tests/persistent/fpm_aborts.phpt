--TEST--
After a request that ends badly, the next starts clean and the held job is ready at once
--EXTENSIONS--
posix
--SKIPIF--
<?php require __DIR__ . '/../support/needs_fpm.inc'; ?>
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/../support/bootstrap.inc';

$server = new Server(['-z', 32 << 20]);
$proxy = new Proxy($server->address);
$observer = new Client($server->address);
$fpm = new Fpm(['max_execution_time' => 1000]);
$variables = ['address' => $proxy->address];
$worker = (int) $fpm->request('echo getmypid();');
$begin = '$client = (new Beanpole\Client($address, ioTimeout: 1000))->useTube("mail")->watchOnly("mail");';

$check = function (string $label, string $output) use ($fpm, $proxy, $server, $observer, $variables, $worker) {
    $proxy->resume();
    $proxy->waitForOpen(0);
    $next = $fpm->request('
        $client = new Beanpole\Client($address);
        echo $client->put("next") === $client->reserve(0)->id ? getmypid() : "astray";
    ', $variables);
    $proxy->waitForOpen(0);
    preg_match('/Maximum execution time|Allowed memory size|Uncaught|Cannot redeclare|^$/', $output, $error);
    $jobs = array_map(fn ($bodies) => array_map('trim', $bodies), drain($server->address));
    show($label, [$error[0] ?? $output, $next === "$worker", $jobs]);
};

$ends = [
    'a normal end' => '',
    'exit' => 'exit;',
    'an exception' => 'throw new Exception();',
    'a fatal error' => 'eval("function strlen() {}");',
    'memory_limit' => 'ini_set("memory_limit", "4M"); str_repeat("x", 50 << 20);',
    'max_execution_time' => 'set_time_limit(1); for (;;);',
];
foreach ($ends as $end => $code) {
    $code = "$begin \$client->put('held'); \$client->reserve(); $code";
    $check("holding a job, $end", $fpm->request($code, $variables));
}
$check('with no memory for a reply', $fpm->request($begin . '
    $ballast = str_repeat(" ", 6 << 20);
    $client->put("held$ballast");
    ini_set("memory_limit", "11M");
    $client->reserve();
', $variables));

// The limit counts CPU time, which a wait does not spend, so the test sends the timer's signal itself.
$waits = [
    'in a reserve' => ['$client->reserve();', null],
    'in the middle of a put' => ['$client->put(str_repeat("x", 24 << 20));', [Proxy::REQUESTS, 1000]],
    'with a reply owed' => ['$client->put("stored");', [Proxy::REPLIES, 3, 'put']],
    'in a watch' => ['$client->watchOnly("news");', [Proxy::REPLIES, 3, 'watch news']],
    'in a batch' => ['$client->putMany(["a", "b"]);', [Proxy::REPLIES, 3, 'put']],
];
foreach ($waits as $wait => [$code, $stall]) {
    $stall && $proxy->stallAfter(...$stall);
    $request = $fpm->start("$begin $code", $variables);
    waitUntil(fn () => $stall ? !$proxy->isArmed() : $observer->stats()['current-waiting'], $wait);
    posix_kill($worker, 27);
    $check($wait, Fpm::body($request));
}
?>
--EXPECT--
holding a job, a normal end: ["",true,{"default":["next"],"mail":["held"]}]
holding a job, exit: ["",true,{"default":["next"],"mail":["held"]}]
holding a job, an exception: ["Uncaught",true,{"default":["next"],"mail":["held"]}]
holding a job, a fatal error: ["Cannot redeclare",true,{"default":["next"],"mail":["held"]}]
holding a job, memory_limit: ["Allowed memory size",true,{"default":["next"],"mail":["held"]}]
holding a job, max_execution_time: ["Maximum execution time",true,{"default":["next"],"mail":["held"]}]
with no memory for a reply: ["Allowed memory size",true,{"default":["next"],"mail":["held"]}]
in a reserve: ["Maximum execution time",true,{"default":["next"]}]
in the middle of a put: ["Maximum execution time",true,{"default":["next"]}]
with a reply owed: ["Maximum execution time",true,{"default":["next"],"mail":["stored"]}]
in a watch: ["Maximum execution time",true,{"default":["next"]}]
in a batch: ["Maximum execution time",true,{"default":["next"],"mail":["a","b"]}]
