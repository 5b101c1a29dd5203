<?xml version="1.0"?>
<ruleset name="Beanpole">
    <arg name="extensions" value="php,inc"/>
    <rule ref="PSR12"/>

    <!-- A test, an example or a benchmark is a whole program in one file. -->
    <rule ref="PSR1.Files.SideEffects">
        <include-pattern>*/toolkit/src/*</include-pattern>
    </rule>
    <rule ref="PSR1.Classes.ClassDeclaration">
        <include-pattern>*/toolkit/src/*</include-pattern>
    </rule>

    <!-- Stubs have empty bodies on one line, as php-src's do. -->
    <rule ref="Squiz.Functions.MultiLineFunctionDeclaration">
        <exclude-pattern>*.stub.php</exclude-pattern>
    </rule>
    <rule ref="Squiz.WhiteSpace.ScopeClosingBrace">
        <exclude-pattern>*.stub.php</exclude-pattern>
    </rule>
</ruleset>
