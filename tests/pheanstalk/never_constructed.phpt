--TEST--
Every method survives an object whose constructor never ran
--FILE--
<?php

namespace Beanpole\Tests;

require __DIR__ . '/profiles.inc';

inProfiles(MAJORS);

function blank(\ReflectionClass $class): ?object
{
    if ($class->isEnum()) {
        return $class->name::cases()[0];
    }
    return $class->isInterface() ? null : unserialize(sprintf('O:%d:"%s":0:{}', strlen($class->name), $class->name));
}

function sample(\ReflectionParameter $parameter): mixed
{
    $type = strtok(ltrim((string) $parameter->getType(), '?'), '|');
    return match (true) {
        str_ends_with($type, 'JobIdInterface') => blank(new \ReflectionClass(jobId(1))),
        str_ends_with($type, 'FactoryInterface') => blank(new \ReflectionClass(\Pheanstalk\SocketFactory::class)),
        $type === 'Closure' => fn () => null,
        $type === 'array' => [],
        class_exists($type) => blank(new \ReflectionClass($type)),
        default => 1,
    };
}

$calls = 0;
foreach (preg_grep('/^Pheanstalk/', (new \ReflectionExtension('beanpole'))->getClassNames()) as $name) {
    $class = new \ReflectionClass($name);
    foreach ($class->isInterface() ? [] : $class->getMethods(\ReflectionMethod::IS_PUBLIC) as $method) {
        $object = $class->isSubclassOf(\ArrayObject::class) ? $class->newInstanceWithoutConstructor() : blank($class);
        if (str_starts_with($method->class, 'Pheanstalk')) {
            outcome(fn () => $object->{$method->name}(...array_map(sample(...), $method->getParameters())));
            $calls++;
        }
    }
}
show('many were called', $calls > 40);
$client = blank(new \ReflectionClass(\Pheanstalk\Pheanstalk::class));
echo str_replace('$_', '$', outcome(fn () => $client->put('body'))), "\n";
?>
--EXPECT--
== 3 4 5 7 8
many were called: true
Error: Typed property Pheanstalk\Pheanstalk::$connection must not be accessed before initialization
