--TEST--
Decoding creates no object outside allowedClasses
--FILE--
<?php

namespace Beanpole\Tests;

use Beanpole\Client;

require __DIR__ . '/worker.inc';

enum Suit
{
    case Hearts;
}

class Parcel
{
    public $content;

    public function __wakeup()
    {
        echo "a parcel woke\n";
    }
}

spl_autoload_register(fn ($class) => print("autoloading $class\n"));
$server = new Server();
$client = new Client($server->address);
$nested = new Parcel();
$nested->content = new \stdClass();
$bodies = array_map(fn ($value) => serialize(['type' => 1, 'value' => $value]), [new Parcel(), $nested, Suit::Hearts]);
$bodies[] = 'a:2:{s:4:"type";i:1;s:5:"value";O:7:"Missing":0:{}}';

foreach ([false, ['\\' . strtoupper(Parcel::class)], true] as $allowed) {
    show('allowed', $allowed);
    $client->putMany($bodies);
    drainingWorker($server->address, allowedClasses: $allowed)
        ->on(1, fn ($payload) => print('got ' . $payload['value']::class . "\n"))
        ->run();
}
?>
--EXPECT--
allowed: false
error: Job 1 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class Beanpole\Tests\Parcel, which is not in allowedClasses
error: Job 2 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class Beanpole\Tests\Parcel, which is not in allowedClasses
error: Job 3 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class Beanpole\Tests\Suit, which is not in allowedClasses
error: Job 4 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class Missing, which is not in allowedClasses
info: The worker stops after 4 jobs, with status 0: the tubes are empty
allowed: ["\\BEANPOLE\\TESTS\\PARCEL"]
a parcel woke
got Beanpole\Tests\Parcel
error: Job 6 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class stdClass, which is not in allowedClasses
error: Job 7 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class Beanpole\Tests\Suit, which is not in allowedClasses
error: Job 8 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class Missing, which is not in allowedClasses
info: The worker stops after 4 jobs, with status 0: the tubes are empty
allowed: true
a parcel woke
got Beanpole\Tests\Parcel
a parcel woke
got Beanpole\Tests\Parcel
got Beanpole\Tests\Suit
autoloading Missing
error: Job 12 (tube default, type ?, attempt 1, on 127.0.0.1:PORT) cannot be run, and is buried: The body holds an object of the class Missing, which does not exist
info: The worker stops after 4 jobs, with status 0: the tubes are empty
