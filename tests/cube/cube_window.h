#pragma once

#include "app/window/main_window.h"
#include "cube/view/cube_view.h"
#include "editor/document/document.h"
#include "support/literals.h"
#include "tests/support/window.h"

#include <QTest>

namespace brick::test {

inline QByteArray bytesOf(const cube::Frame& frame) {
    return {reinterpret_cast<const char*>(&frame), sizeof frame};
}

inline QByteArray nextFrameOf(cube::Show& show) {
    cube::Frame frame;
    show.advance();
    show.draw(frame);
    return bytesOf(frame);
}

/// The real window, shown on its Play page.
struct CubeWindow {
    CubeWindow() {
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }

    void openPage(Qt::Key number) { QTest::keyClick(&window, number, Qt::ControlModifier); }

    QAction& action(QStringView text) const {
        for (QAction* action : menuOf(window, u"Cube").actions())
            if (action->text().remove(u'&') == text)
                return *action;
        qFatal("The Cube menu has no %s", qPrintable(text.toString()));
    }

    template <class Child>
    Child* find(const QString& name = {}) const {
        return window.findChild<Child*>(name);
    }

    app::Services services{snake::Page::MainMenu};
    app::MainWindow window{services, app::Launch()};
};

} // namespace brick::test
