// Lua's limits, its libraries and its numbers.
#include "core/script/sandbox/maths.h"
#include "core/script/sandbox/printing.h"
#include "tests/script/game_phone.h"
#include "tests/script/script_test.h"

#include <QTest>

#include <bit>
#include <cmath>
#include <cstdio>
#include <random>

using namespace brick;
using namespace brick::test;

class SandboxTest : public QObject {
    Q_OBJECT

private slots:
    void stopsWhatWouldHurt_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const char* code) { QTest::newRow(code) << code << cause; };
        row("too long", "while true do end");
        row("too long", "::again:: goto again");
        row("too long", "while true do pcall(function() while true do end end) end");
        row("too long", "xpcall(error, function() while true do end end)");
        row("too long",
            "while true do coroutine.resume(coroutine.create(function() repeat until false end)) end");
        row("too long", "local x <close> = setmetatable({}, {__close = function() while true do end end})");
        row("too long", "local function f() pcall(f) pcall(f) end f()");
        row("too long", "load('while true do end')()");
        row("too long", "('a'):rep(30):find(('a*'):rep(30) .. 'b')");
        row("too long", "string.find(('a'):rep(40000), ('a'):rep(20000) .. '.b')");
        row("too long", "string.rep('', math.maxinteger)");
        row("too long", "table.move({}, 1, 1 << 30, 2)");
        row("too long", "table.insert(setmetatable({}, {__len = function() return 1 << 30 end}), 1, 0)");
        row("too long", "local a, b = ('a'):rep(30000), ('a'):rep(30000) while a == b do end");
        row("too long", "while true do screen.fill_oval(-1e8, -1e8, 2e8, 2e8, 0.5) end");
        row("out of memory", "local t = {} while true do t[#t + 1] = {} end");
        row("out of memory", "local s = 'x' while true do pcall(function() s = s .. s end) end");
        row("out of memory", "pcall(string.rep, 'x', 1e9)");
        row("stack overflow", "local function f() return 1 + f() end f()");
        row("stack overflow", "local function f() coroutine.wrap(f)() end f()");
        row("stack overflow", "local function f(s) return (s:gsub('.', f)) end f('a')");
        row("finite number expected", "screen.dot(1 / 0, 0)");
        row("finite number expected", "screen.line(0, 0, 0 / 0, 0)");
        row("no sprite named 'x'", "screen.sprite('x', 0, 0)");
        row("at most 255 bytes", "save.set('a', ('x'):rep(300))");
        row("not text", "error({})");
        row("plain", "error('plain', 0)");
    }
    void stopsWhatWouldHurt() {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        GamePhone phone(u"function update()\n;%1\nend"_s.arg(code));
        phone.play("..");
        QVERIFY2(phone.error().startsWith(u"main:2: ") && phone.error().contains(cause),
                 qPrintable(phone.error()));
        QCOMPARE(phone.game().progress().steps, 1);
    }

    void givesWhatLuaGives_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char* code, const char* printed) {
            QTest::newRow(code) << code << printed;
        };
        row("print(io, os, debug, package, dofile, loadfile, string.dump)", "nil nil nil nil nil nil nil");
        row("print(load('\\27Lua'))", "nil only text can be loaded");
        row("print(1 / 3, 2 ^ 10, 1e10, -0.0, 0 / 0, 7 // 2, math.maxinteger + 1)",
            "0.3333333 1024.0 1e+10 -0.0 nan 3 -2147483648");
        row("print(('%5s|%-4d|%03x|%q'):format('a', 7, 255, 1), tonumber(' 1.5e2 '), tonumber('1e'))",
            "    a|7   |0ff|1 150.0 nil");
        row("print(pcall(error, 'caught'))", "false caught");
        row("local function f(n) return n == 0 and 0 or 1 + f(n - 1) end print(f(400))", "400");
        row("setmetatable({}, {__gc = function() print('gone') end}) for i = 1, 9999 do local t = {} end "
            "print(1)",
            "1");
        row("local t = {} for i = 1, 600 do t[i] = {i} end for i = 1, 30 do local s = ('x'):rep(9000 + i) "
            "end print(#t)",
            "600");
        row("save.set('a', 1.5) save.set('b', 'x') save.set('c', false) save.set('b') print(save.get('a'), "
            "save.get('b', 2), save.get('c', 1))",
            "1.5 2 false");
        row("print(map.size('level')) print(map.hit('level', 0, 40, 4, 3)) print(map.hit('level', 0, 0, 9, "
            "9))",
            "28 8 6 6|0 7|nil");
        row("map.set('level', 1, 1, 2) print(map.get('level', 1, 1)) map.reset('level') "
            "print(map.get('level', 1, 1), map.get('level', -1, 0))",
            "2|0 0");
        row("local o = map.objects('level')[1] print(o.name, o.x, o.y, map.flag('level', 3))",
            "start 42 6 false");
    }
    void givesWhatLuaGives() {
        QFETCH(QString, code);
        const GamePhone phone(code);
        QCOMPARE(phone.error(), QString());
        QTEST(phone.printed(), "printed");
    }

    void numbersAgreeWithTheCLibrary() {
        namespace maths = script::maths;
        std::mt19937 random(3310);
        for (int round = 0; round < 3000; ++round) {
            const auto any = std::bit_cast<float>(std::uint32_t(random()));
            const float x = std::uniform_real_distribution(-30.0F, 30.0F)(random);
            for (const char* pattern : {"%.7g", "%12.3f", "%+e", "%#.0f", "%-9.2G", "%.9g"}) {
                for (const float value : {std::isfinite(any) ? any : 0, x, std::round(x * 8) / 8}) {
                    std::array<char, 200> ours{};
                    std::array<char, 200> theirs{};
                    script::printValue(ours.data(), ours.size(), pattern, value);
                    std::snprintf(theirs.data(), theirs.size(), pattern, value);
                    QCOMPARE(ours.data(), theirs.data());
                    char* end = nullptr;
                    QVERIFY(script::parseDecimal(ours.data(), &end) == std::strtof(ours.data(), nullptr));
                }
            }
            const double size = std::abs(x);
            for (const auto& [ours, exact] : {std::pair{maths::sin(x), std::sin(double(x))},
                                              {maths::cos(x), std::cos(double(x))},
                                              {maths::exp(x), std::exp(double(x))},
                                              {maths::log(size), std::log(size)},
                                              {maths::atan2(x, -3), std::atan2(double(x), -3.0)},
                                              {maths::acos(x / 32), std::acos(x / 32.0)},
                                              {maths::pow(size, x / 4), std::pow(size, x / 4.0)}})
                QVERIFY2(std::abs(ours - exact) <= 2e-7 * std::abs(exact), qPrintable(QString::number(x)));
        }
    }
};

std::unique_ptr<QObject> test::makeSandboxTest() {
    return std::make_unique<SandboxTest>();
}

#include "sandbox.moc"
