#include "app/window/handheld/handheld_menu.h"

#include "app/window/handheld/flash_dialog.h"
#include "app/window/handheld/handheld_dock.h"
#include "editor/document/document.h"
#include "emulator/preferences.h"
#include "handheld/host/backup.h"
#include "handheld/host/pack_transfer.h"
#include "handheld/host/session.h"
#include "pack/pack_writer.h"
#include "support/files.h"
#include "support/literals.h"
#include "support/save_dialog.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>

namespace brick::app {
namespace {

using handheld::Session;

Task<QString> sendDocument(handheld::Board& board, const editor::Document& document) {
    // The file's own bytes, if they are still what the window shows.
    Result<handheld::PreparedPack> pack =
        document.path().isEmpty() ? Problem() : handheld::preparePackFile(document.path());
    if (!pack || !pack->body.startsWith(document.compiled().image()))
        pack = handheld::preparePack(writePack(document.pack()));
    co_return co_await handheld::sendPack(board, orFail(pack));
}

Task<QString> fetchToFile(handheld::Board& board, QString path) {
    const QByteArray text = co_await handheld::fetchPack(board);
    orFail(writeFile(path, text));
    co_return HandheldMenu::tr("The board's pack is saved in %1.").arg(path);
}

Task<QString> flashBoard(Session& session, handheld::FlashPlan plan) {
    // On a retry the session may be connected to another board, or to none.
    session.choose(plan.port);
    if (plan.port && plan.port->kind != handheld::Port::Kind::OtherPico)
        co_await session.connectIfOurs();
    co_return co_await handheld::flash(session.board(), plan);
}

QString backupFilter() {
    return HandheldMenu::tr("Handheld backups (*.%1)").arg(handheld::Backup::kSuffix);
}

} // namespace

HandheldMenu::HandheldMenu(QMainWindow& window, QMenu& menu, editor::Document& document,
                           emulator::Preferences& preferences)
    : QObject(&window), window_(window), document_(document), preferences_(preferences) {
    const auto add = [&](const QString& text, const QString& hint, auto run) {
        QAction* action = menu.addAction(text);
        action->setToolTip(hint);
        // So that its button keeps the dots that promise a dialog.
        action->setIconText(QString(text).remove(u'&'));
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    panelAction_ = add(tr("Show &panel"), {}, [this](bool isShown) { isShown ? showDock() : dock_->hide(); });
    menu.addSeparator();
    rows_.push_back(
        {add(tr("&Send pack"), tr("Store the open pack on the board."), &HandheldMenu::send),
         add(tr("F&etch pack…"), tr("Save the board's pack as a file, and open it."), &HandheldMenu::fetch)});
    menu.addSeparator();
    mirrorAction_ = add(tr("&Mirror"), tr("Show the board's game on this phone, and steer it from here."),
                        [this](bool isOn) { setMode(link::Mode::Mirror, isOn); });
    liveAction_ =
        add(tr("&Live design"), tr("Run the game here, with the board as its screen, buzzer and keypad."),
            [this](bool isOn) { setMode(link::Mode::Live, isOn); });
    rows_.push_back({mirrorAction_, liveAction_});
    menu.addSeparator();
    rows_.push_back(
        {add(tr("&Back up…"), tr("Save the board's pack, scores and settings."), &HandheldMenu::backUp),
         add(tr("&Restore…"), tr("Put a backup on the board."), &HandheldMenu::restore)});
    rows_.push_back(
        {add(tr("&Flash firmware…"), tr("Install or update the board's program."), &HandheldMenu::flash)});

    for (QAction* toggle : {panelAction_, mirrorAction_, liveAction_})
        toggle->setCheckable(true);
    panelAction_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    rows_.first().first()->setShortcut(Qt::CTRL | Qt::Key_U);
}

HandheldMenu::~HandheldMenu() = default;

void HandheldMenu::startWatching() {
    session();
}

Session& HandheldMenu::session() {
    if (session_)
        return *session_;
    session_ = std::make_unique<Session>();
    emit sessionCreated(*session_);
    connect(session_.get(), &Session::changed, this, &HandheldMenu::updateActions);
    connect(&session_->tether(), &handheld::Tether::modeChanged, this, &HandheldMenu::updateActions);
    connect(session_.get(), &Session::portsChanged, this, [this] {
        if (!session_->ports().isEmpty() && session_->ports().first().kind == handheld::Port::Kind::Ours &&
            dock_ == nullptr)
            showDock();
    });
    connect(session_.get(), &Session::jobFinished, this, [this](bool hasSucceeded) {
        if (const auto next = std::exchange(onSuccess_, {}); next && hasSucceeded)
            next();
    });
    connect(session_.get(), &Session::changed, this, [this] {
        // A new failure must be seen, even if the dock was closed while the job ran.
        const bool hasFailure = session_->failure().has_value();
        if (!std::exchange(hasFailure_, hasFailure) && hasFailure)
            showDock();
    });
    connect(session_.get(), &Session::notice, this, [this](const QString& message) {
        if (session_->hasConnectionProblem() && (dock_ == nullptr || dock_->isHidden()))
            emit notice(message);
    });
    return *session_;
}

void HandheldMenu::showDock() {
    if (dock_ == nullptr) {
        dock_ = new HandheldDock(session(), rows_, &window_);
        const QString section = u"handheld_port"_s;
        dock_->offerPort(preferences_.section(section).toString());
        connect(dock_, &HandheldDock::portCommitted, this,
                [this, section](const QString& path) { preferences_.setSection(section, path); });
        dock_->addTo(window_);
        connect(dock_->toggleViewAction(), &QAction::toggled, panelAction_, &QAction::setChecked);
    }
    dock_->show();
}

Session& HandheldMenu::begin() {
    showDock();
    dock_->commitPort();
    return session();
}

void HandheldMenu::updateActions() {
    for (const QList<QAction*>& row : std::as_const(rows_))
        for (QAction* action : row)
            action->setEnabled(action->isCheckable() || !session_->isBusy());
    mirrorAction_->setChecked(session_->tether().mode() == link::Mode::Mirror);
    liveAction_->setChecked(session_->tether().mode() == link::Mode::Live);
}

void HandheldMenu::runWithFile(const QString& failureTitle, const std::function<QString()>& askForFile,
                               const std::function<Task<QString>(const QString&)>& makeTask) {
    begin().connectToBoard();
    onSuccess_ = [this, failureTitle, askForFile, makeTask] {
        // Boards may be swapped while the dialog is open.
        const handheld::Port port = session().board().port();
        const QString path = askForFile();
        if (path.isEmpty())
            return;
        session().choose(port);
        session().run({failureTitle, [makeTask, path] { return makeTask(path); }});
    };
}

void HandheldMenu::send() {
    begin().run(
        {tr("Sending the pack failed"), [this] { return sendDocument(session().board(), document_); }});
}

void HandheldMenu::fetch() {
    runWithFile(
        tr("Fetching the pack failed"),
        [this] {
            return askWhereToSave(&window_, tr("Fetch pack"), suggestedName(u"brick"), tr("Packs (*.brick)"));
        },
        [this](const QString& path) {
            onSuccess_ = [this, path] { emit fileFetched(path); };
            return fetchToFile(session().board(), path);
        });
}

void HandheldMenu::setMode(link::Mode mode, bool isOn) {
    if (!isOn)
        return session().tether().setMode(link::Mode::Alone);
    const auto enter = [this, mode] {
        session().tether().setMode(mode);
        if (mode == link::Mode::Mirror)
            emit mirrorStarted();
    };
    if (session().board().isConnected())
        return enter();
    if (!session().isBusy()) {
        begin().connectToBoard();
        onSuccess_ = enter;
    }
    updateActions();
}

void HandheldMenu::backUp() {
    runWithFile(
        tr("Backing up failed"),
        [this] {
            return askWhereToSave(&window_, tr("Back up"), suggestedName(handheld::Backup::kSuffix),
                                  backupFilter());
        },
        [this](const QString& path) { return handheld::backUpToFile(session().board(), path); });
}

void HandheldMenu::restore() {
    runWithFile(
        tr("Restoring failed"),
        [this] { return QFileDialog::getOpenFileName(&window_, tr("Restore"), {}, backupFilter()); },
        [this](const QString& path) { return handheld::restoreFromFile(session().board(), path); });
}

void HandheldMenu::flash() {
    begin().probe();
    onSuccess_ = [this] {
        auto* dialog = new FlashDialog(session().board(), session().chosenPort(), &window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            session().run({.failureTitle = tr("Flashing failed"),
                           .makeTask = [this, plan = dialog->plan()] { return flashBoard(session(), plan); },
                           .needsConnection = false});
        });
        dialog->open();
    };
}

QString HandheldMenu::suggestedName(QStringView suffix) {
    return u"%1.%2"_s.arg(handheld::fileNameFor(session().board().info().pack), suffix);
}

} // namespace brick::app
