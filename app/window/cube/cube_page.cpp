#include "app/window/cube/cube_page.h"

#include "app/window/device/controls.h"
#include "cube/view/cube_view.h"
#include "support/literals.h"

#include <QLabel>
#include <QVBoxLayout>

namespace brick::app {
namespace {

QLabel* makeCaption(const QString& text, QColor colour) {
    auto* label = new QLabel(text);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    QPalette palette;
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    return label;
}

} // namespace

CubePage::CubePage(cube::ShowRunner& runner) : view_(new cube::CubeView) {
    QPalette night = theme::palette(true);
    night.setColor(QPalette::Window, cube::CubePainter::kDarkness);
    setPalette(night);
    setAutoFillBackground(true);
    view_->setRunner(runner);
    setFocusProxy(view_);

    QLabel* status = makeCaption(statusOf(runner.show()), QColor(0xaeb6cc));
    status->setObjectName(u"status"_s);
    connect(&runner, &cube::ShowRunner::frameChanged, status,
            [status, &runner] { status->setText(statusOf(runner.show())); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 10);
    column->addWidget(view_, 1);
    column->addWidget(status);
    column->addWidget(makeCaption(
        tr("Steer with the arrows, E (away) and Q (closer). Drag, or hold Shift, to turn the cube."),
        QColor(0x737b91)));
    auto* real = new DeviceButton(DeviceButton::Kind::Plain, tr("Put it on a real cube"));
    real->setFocusPolicy(Qt::TabFocus);
    connect(real, &QAbstractButton::clicked, this, &CubePage::realCubeWanted);
    column->addWidget(real, 0, Qt::AlignHCenter);
}

QString CubePage::statusOf(const cube::Show& show) {
    const int length = show.game().length();
    if (show.scene() == cube::Show::Scene::Victory)
        return tr("Won at length %1").arg(length);
    if (show.scene() == cube::Show::Scene::Death)
        return tr("Trapped at length %1").arg(length);
    return (show.isSteered() ? tr("You are steering: length %1 of %2") : tr("Length %1 of %2"))
        .arg(length)
        .arg(int(show.settings().winningLength));
}

} // namespace brick::app
