// Games in Lua. The test classes share one program, since linking each would take longer than running it.
#include "tests/script/script_test.h"

#include <QCoreApplication>
#include <QTest>

int main(int argc, char** argv) {
    using namespace brick::test;
    const QCoreApplication application(argc, argv);
    // A function that is named first picks its class.
    const QByteArray wanted = argc > 1 && *argv[1] != '-' ? QByteArray(argv[1]).split(':').first() : "";
    int classesRun = 0;
    int failures = 0;
    for (const auto make : {makeSandboxTest, makeApiTest, makeGameFilesTest, makeMapImportTest}) {
        const auto test = make();
        if (wanted.isEmpty() || test->metaObject()->indexOfSlot((wanted + "()").constData()) >= 0) {
            ++classesRun;
            failures += QTest::qExec(test.get(), argc, argv);
        }
    }
    if (classesRun == 0)
        qWarning("There is no test function called %s", wanted.constData());
    return int(classesRun == 0 || failures > 0);
}
