#include "support/save_dialog.h"

#include "support/files.h"
#include "support/literals.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QRegularExpression>
#include <QStandardPaths>

namespace brick {
namespace {

bool confirmReplacing(QWidget* parent, const QString& title, const QString& path) {
    QMessageBox question(QMessageBox::Warning, title,
                         QCoreApplication::translate("SaveDialog", "“%1” already exists. Replace it?")
                             .arg(QFileInfo(path).fileName()),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

} // namespace

QString userFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

QString suggestedPath(const QString& name, const QString& suffix) {
    static const QRegularExpression forbidden(uR"([<>:"/\\|?*\p{Cc}])"_s);
    static const QRegularExpression dotsAtEnds(uR"(^[. ]+|[. ]+$)"_s);
    static const QRegularExpression windowsDevice(uR"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    QString safe = QString(name).replace(forbidden, u" "_s).simplified().remove(dotsAtEnds);
    safe.replace(windowsDevice, uR"(\1_\2)"_s);
    return QDir(userFolder())
        .filePath((safe.isEmpty() ? QCoreApplication::translate("SaveDialog", "Untitled") : safe) + u'.' +
                  suffix);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Not setDefaultSuffix(): a desktop's own dialog would ask about the name as typed, and Qt add the suffix
    // afterwards.
    while (dialog.exec() == QDialog::Accepted) {
        QString typed = dialog.selectedFiles().value(0);
        if (!QFileInfo(typed).suffix().isEmpty())
            return typed;
        QString path = typed + u'.' + QFileInfo(suggestion).suffix();
        if (!holdsData(path) || confirmReplacing(parent, title, path))
            return path;
    }
    return {};
}

} // namespace brick
