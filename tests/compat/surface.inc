<?php

// Usage: surface.inc SOURCES [CLASS...]
// Prints the public members of the classes, by default those that the extension defines, one a line.
// With the profile off, the classes are those of the package in SOURCES.

declare(strict_types=1);

namespace Beanpole\Tests;

require __DIR__ . '/../pheanstalk/profiles.inc';

function typeOf(?\ReflectionType $type, \ReflectionClass $scope): string
{
    $names = explode('|', strtr((string) $type, ['?' => 'null|', 'self' => $scope->name]));
    sort($names);
    return implode('|', $names);
}

function signature(\ReflectionMethod $method): string
{
    $scope = $method->getDeclaringClass();
    $parameters = [];
    foreach ($method->getParameters() as $parameter) {
        $parameters[] = typeOf($parameter->getType(), $scope) . ($parameter->isVariadic() ? ' ...' : ' ')
            . $parameter->name
            . ($parameter->isDefaultValueAvailable() ? ' = ' . json_encode($parameter->getDefaultValue()) : '');
    }
    $modifiers = implode(' ', \Reflection::getModifierNames($method->getModifiers()));
    return "$modifiers $method->name(" . implode(', ', $parameters) . ') ' . typeOf($method->getReturnType(), $scope);
}

function members(\ReflectionClass $class): iterable
{
    yield json_encode(['interface' => $class->isInterface(), 'enum' => $class->isEnum(), 'final' => $class->isFinal()]);
    foreach (class_parents($class->name) + class_implements($class->name) as $ancestor) {
        yield "is a $ancestor";
    }
    foreach ($class->getConstants(\ReflectionClassConstant::IS_PUBLIC) as $name => $value) {
        yield "const $name " . json_encode($value instanceof \UnitEnum ? (array) $value : $value);
    }
    foreach ($class->getProperties(\ReflectionProperty::IS_PUBLIC) as $property) {
        yield ($property->isReadOnly() ? 'readonly ' : '') . typeOf($property->getType(), $class) . " $property->name";
    }
    foreach ($class->getMethods(\ReflectionMethod::IS_PUBLIC) as $method) {
        if (str_starts_with($method->class, 'Pheanstalk\\')) {
            yield signature($method);
        }
    }
}

error_reporting(E_ALL & ~E_DEPRECATED);
autoloadPheanstalk($argv[1]);
$names = array_slice($argv, 2) ?: preg_grep('/^Pheanstalk/', (new \ReflectionExtension('beanpole'))->getClassNames());
$lines = [];
foreach ($names as $name) {
    foreach (members(new \ReflectionClass($name)) as $member) {
        $lines[] = "$name $member\n";
    }
}
sort($lines);
echo implode($lines), "done\n";
