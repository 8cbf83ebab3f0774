#include "editor/files/recovery_bar.h"

#include <QFileInfo>
#include <QPushButton>

namespace brick::editor {

RecoveryBar::RecoveryBar(PackFiles& files, QList<Recovery::Orphan> orphans)
    : Notice(theme::Tone::Warning), orphans_(std::move(orphans)) {
    const auto add = [&](const char* name, const QString& text, auto answer) {
        QPushButton* button = addButton(text);
        button->setObjectName(QLatin1String(name));
        connect(button, &QPushButton::clicked, this, [this, answer] {
            answer();
            showFirst();
        });
    };
    add("recover", tr("&Recover"), [this, &files] {
        if (files.recover(orphans_.first())) {
            orphans_.removeFirst();
            emit recovered();
        }
    });
    add("discard", tr("Discard"), [this] { Recovery::discard(orphans_.takeFirst()); });
    add("later", tr("&Later"), [this] { orphans_.removeFirst(); });
    showFirst();
}

void RecoveryBar::showFirst() {
    if (orphans_.isEmpty()) {
        hide();
        deleteLater();
        return;
    }
    const Recovery::Orphan& orphan = orphans_.first();
    const QString time = QLocale().toString(orphan.time, QLocale::ShortFormat);
    const QFileInfo origin(orphan.origin);
    if (orphan.origin.isEmpty())
        setText(tr("Brickphone stopped on %1 with a pack that was never saved.").arg(time));
    else if (!orphan.baseHash.isEmpty() && hashOfFile(orphan.origin) != orphan.baseHash)
        setText(tr("Brickphone stopped on %1 with unsaved changes to %2. That file has been changed since.")
                    .arg(time, origin.fileName()));
    else
        setText(tr("Brickphone stopped on %1 with unsaved changes to %2.").arg(time, origin.fileName()));
}

} // namespace brick::editor
