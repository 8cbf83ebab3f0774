#pragma once

#include "app/window/main_window.h"
#include "editor/document/document.h"
#include "tests/support/window.h"

#include <QApplication>
#include <QTest>
#include <QTimer>

namespace brick::test {

/// The window as `brickphone` with that command line would open it.
struct Launched {
    explicit Launched(app::Launch asked = {})
        : launch(std::move(asked)), trouble(app::reopenLastPack(launch, services.preferences())) {
        window.show();
        std::ignore = QTest::qWaitForWindowActive(&window);
    }

    void press(QKeyCombination keys) {
        QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
    }

    void choose(QStringView menu, QStringView start) const {
        for (QAction* action : menuOf(window, menu).actions())
            if (action->iconText().startsWith(start))
                return action->trigger();
        QFAIL("There is no such item");
    }

    /// `answer` is called with the dialog that `open` shows, and must close it.
    template <class Dialog>
    void withDialog(auto open, auto answer) {
        bool wasShown = false;
        QTimer look;
        look.callOnTimeout([&] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                look.stop();
                wasShown = true;
                answer(*dialog);
                dialog->close();
            }
        });
        look.start(0);
        open();
        QVERIFY(wasShown);
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    app::Services services{snake::Page::MainMenu};
    app::Launch launch;
    QString trouble;
    app::MainWindow window{services, launch};
    editor::Document& document = services.document();
};

} // namespace brick::test
