#include "editor/files/pack_files.h"

#include "editor/document/game_templates.h"
#include "editor/widgets/actions.h"
#include "support/bytes.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"

#include <QFileDialog>
#include <QPushButton>
#include <QScopedValueRollback>

namespace brick::editor {
namespace {

QString packFilter() {
    return PackFiles::tr("Brickphone packs (*.brick);;All files (*)");
}

QString listOf(const QList<Problem>& problems) {
    constexpr qsizetype kMostListed = 6;
    QStringList lines;
    for (const Problem& problem : problems.mid(0, kMostListed))
        lines += problem.inFile({}).toString();
    if (problems.size() > kMostListed)
        lines += u"…"_s;
    return lines.join(u'\n');
}

bool hasBuiltinName(const Pack& pack) {
    return pack.name == toQString(CompiledPack().view().name());
}

/// The board and the backups know a pack by its name, so a copy of the built-in one needs its own.
bool nameAfterFile(Document& document, const QString& path) {
    Pack next = document.pack();
    const QString name = QFileInfo(path).completeBaseName().simplified();
    if (name.isEmpty() || (!hasBuiltinName(next) && next.name != unnamedGame()))
        return false;
    next.name = unusedName(next, AssetKind::Info, name);
    return next.name != document.pack().name &&
           document.apply(next, PackFiles::tr("Name the pack"), document.current());
}

} // namespace

QString displayName(const Document& document) {
    if (!document.path().isEmpty())
        return QFileInfo(document.path()).fileName();
    if (document.isBuiltin())
        return PackFiles::tr("Built-in pack");
    const Pack& pack = document.pack();
    return pack.name.isEmpty() || hasBuiltinName(pack) ? PackFiles::tr("Untitled pack") : pack.name;
}

PackFiles::PackFiles(Document& document, QWidget& window, const QString& recoveryFolder)
    : document_(document), window_(window), recovery_(document, recoveryFolder), watch_(document) {
    connect(&watch_, &FileWatch::changedOutside, this, &PackFiles::handleOutsideChange);
    connect(&recovery_, &Recovery::notice, this, &PackFiles::notice);
    connect(&document, &Document::notice, this, &PackFiles::notice);
}

bool PackFiles::openBuiltin() {
    if (!mayDropWork())
        return false;
    document_.openBuiltin();
    emit used({});
    return true;
}

bool PackFiles::openNew(const Pack& pack) {
    return mayDropWork() && document_.open({}, {pack});
}

bool PackFiles::open(const QString& path) {
    return mayDropWork() && reportOpened(path, document_.open(path));
}

bool PackFiles::open(const QString& path, const ReadPack& read) {
    return mayDropWork() && reportOpened(path, document_.open(path, read));
}

bool PackFiles::reportOpened(const QString& path, const Result<>& opened) {
    if (!opened) {
        showError(tr("The pack could not be opened."), opened.problem());
        return false;
    }
    emit used(document_.path().isEmpty() ? path : document_.path());
    reportDamage();
    return true;
}

bool PackFiles::chooseAndOpen() {
    const QString start = document_.path().isEmpty() ? userFolder() : document_.path();
    const QString path = QFileDialog::getOpenFileName(&window_, tr("Open pack"), start, packFilter());
    return !path.isEmpty() && open(path);
}

bool PackFiles::save() {
    commitTyping(window_);
    return document_.path().isEmpty() ? saveAs() : saveTo(document_.path());
}

bool PackFiles::saveAs() {
    commitTyping(window_);
    const QString name = hasBuiltinName(document_.pack()) ? tr("My pack") : document_.pack().name;
    const QString suggestion =
        document_.path().isEmpty() ? suggestedPath(name, u"brick"_s) : document_.path();
    const QString path = askWhereToSave(&window_, tr("Save pack"), suggestion, packFilter());
    return !path.isEmpty() && saveTo(path);
}

bool PackFiles::saveTo(const QString& path) {
    const bool isOwnFile = !document_.path().isEmpty() && isSameFile(path, document_.path());
    // The watch does not see a change on another machine's disk, so look now.
    document_.checkFile();
    const QByteArray replacedHash = isOwnFile ? document_.fileHash() : QByteArray();
    if (!replacedHash.isEmpty() && document_.hasFileChanged()) {
        const QString question = document_.baseHash().isEmpty()
                                     ? tr("%1 may have changed since these edits were made. Save over it?")
                                     : tr("Another program has changed %1. Save over it?");
        const auto answer = ask(question.arg(displayName(document_)), {},
                                {{tr("Cancel"), QMessageBox::RejectRole},
                                 {tr("Save &as…"), QMessageBox::ActionRole},
                                 {tr("Save &over it"), QMessageBox::DestructiveRole}});
        if (answer != QMessageBox::DestructiveRole)
            return answer == QMessageBox::ActionRole && saveAs();
    }
    if (!replacedHash.isEmpty() && !document_.damage().isEmpty()) {
        const auto answer = ask(tr("Parts of %1 could not be read. Saving over it loses them for good.")
                                    .arg(displayName(document_)),
                                listOf(document_.damage()),
                                {{tr("Save &as…"), QMessageBox::ActionRole},
                                 {tr("Save &without them"), QMessageBox::DestructiveRole},
                                 {tr("Cancel"), QMessageBox::RejectRole}});
        if (answer != QMessageBox::DestructiveRole)
            return answer == QMessageBox::ActionRole && saveAs();
    }
    const bool isRenamed = !isOwnFile && nameAfterFile(document_, path);
    if (const auto saved = document_.save(path, replacedHash); !saved) {
        if (isRenamed)
            document_.history().undo();
        showError(tr("The pack could not be saved. The old file is as it was, and your work is still here."),
                  saved.problem());
        return false;
    }
    emit used(document_.path());
    return true;
}

bool PackFiles::mayDropWork() {
    commitTyping(window_);
    if (!document_.isModified())
        return true;
    const auto answer = ask(tr("Save the changes to %1?").arg(displayName(document_)), {},
                            {{tr("&Save"), QMessageBox::AcceptRole},
                             {tr("&Discard"), QMessageBox::DestructiveRole},
                             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save());
}

bool PackFiles::mayClose() {
    if (!mayDropWork())
        return false;
    recovery_.abandon();
    return true;
}

bool PackFiles::recover(const Recovery::Orphan& orphan) {
    if (!mayDropWork())
        return false;
    const auto recovered = recovery_.recover(orphan);
    if (!recovered)
        showError(tr("The work could not be recovered."), recovered.problem());
    else if (!document_.path().isEmpty())
        emit used(document_.path());
    return bool(recovered);
}

void PackFiles::handleOutsideChange() {
    if (isAskingToReload_)
        return;
    if (!document_.hasFileChanged()) {
        emit notice(tr("%1 is back as it was.").arg(displayName(document_)));
        return;
    }
    if (document_.fileHash().isEmpty()) {
        emit notice(tr("%1 has been moved, deleted or emptied. The pack is still open here.")
                        .arg(displayName(document_)));
        return;
    }
    if (document_.hasEdits()) {
        const QScopedValueRollback asking(isAskingToReload_, true);
        if (ask(tr("Another program has changed %1, and you have unsaved changes.")
                    .arg(displayName(document_)),
                tr("If you reload, Undo brings your version back."),
                {{tr("&Keep mine"), QMessageBox::RejectRole}, {tr("&Reload"), QMessageBox::AcceptRole}}) !=
            QMessageBox::AcceptRole)
            return;
    }
    if (const auto reloaded = document_.reload(); !reloaded)
        emit notice(tr("The file was changed outside and cannot be read, so the pack here is unsaved. %1")
                        .arg(reloaded.problem().toString()));
    else
        reportDamage();
}

void PackFiles::reportDamage() {
    if (!document_.damage().isEmpty())
        emit notice(tr("Parts of the pack could not be read. %1").arg(document_.damage().first().toString()));
}

QMessageBox::ButtonRole PackFiles::ask(const QString& question, const QString& detail,
                                       const QList<Answer>& answers) {
    QMessageBox box(answers.size() > 1 ? QMessageBox::Question : QMessageBox::Warning, {}, {}, {}, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? question : question + u"\n\n"_s + detail);
    for (const auto& [text, role] : answers) {
        QPushButton* button = box.addButton(text, role);
        if (box.defaultButton() == nullptr)
            box.setDefaultButton(button);
    }
    box.exec();
    return box.clickedButton() != nullptr ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

void PackFiles::showError(const QString& text, const Problem& problem) {
    ask(text, problem.toString(), {{tr("Close"), QMessageBox::RejectRole}});
}

} // namespace brick::editor
