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
#include <QScreen>

namespace brick::app {
namespace {

using handheld::Session;
using handheld::Task;

Task<QString> sendDocument(handheld::Board& board, const editor::Document& document) {
    // The file's own bytes, if they are still what the window shows.
    Result<handheld::Parcel> parcel =
        document.path().isEmpty() ? Problem() : handheld::parcelOfFile(document.path());
    if (!parcel || !parcel->body.startsWith(document.compiled().image()))
        parcel = handheld::parcelOf(writePack(document.pack()));
    co_return co_await handheld::sendPack(board, orFail(parcel));
}

Task<QString> fetchToFile(handheld::Board& board, QString path) {
    const QByteArray text = co_await handheld::fetchPack(board);
    orFail(writeFile(path, text));
    co_return HandheldMenu::tr("The board's pack is saved in %1.").arg(path);
}

Task<QString> probeForFlashing(Session& session) {
    co_await session.probe();
    co_return {};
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
    connect(session_.get(), &Session::succeeded, this, [this] {
        if (const auto next = std::exchange(onSuccess_, {}))
            next();
    });
    connect(session_.get(), &Session::cancelled, this, [this] { onSuccess_ = {}; });
    connect(session_.get(), &Session::failed, this, [this](const QString& message) {
        onSuccess_ = {};
        if (dock_ == nullptr || dock_->isHidden())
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
        window_.addDockWidget(Qt::RightDockWidgetArea, dock_);
        connect(dock_->toggleViewAction(), &QAction::toggled, panelAction_, &QAction::setChecked);
        // The dock takes its room from the desktop rather than from the phone.
        if (!window_.isMaximized() && !window_.isFullScreen())
            window_.resize((window_.size() + QSize(dock_->sizeHint().width(), 0))
                               .boundedTo(window_.screen()->availableSize().expandedTo(window_.size())));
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

void HandheldMenu::send() {
    begin().run(sendDocument(session().board(), document_));
}

void HandheldMenu::fetch() {
    begin().connectToBoard();
    onSuccess_ = [this] {
        const QString path =
            askWhereToSave(&window_, tr("Fetch pack"), suggestedName(u"brick"), tr("Packs (*.brick)"));
        if (path.isEmpty())
            return;
        session().run(fetchToFile(session().board(), path));
        onSuccess_ = [this, path] { emit fileFetched(path); };
    };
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
    begin().connectToBoard();
    onSuccess_ = [this] {
        const QString path =
            askWhereToSave(&window_, tr("Back up"), suggestedName(handheld::Backup::kSuffix), backupFilter());
        if (!path.isEmpty())
            session().run(handheld::backUpToFile(session().board(), path));
    };
}

void HandheldMenu::restore() {
    begin().connectToBoard();
    onSuccess_ = [this] {
        const QString path = QFileDialog::getOpenFileName(&window_, tr("Restore"), {}, backupFilter());
        if (!path.isEmpty())
            session().run(handheld::restoreFromFile(session().board(), path));
    };
}

void HandheldMenu::flash() {
    begin().runUnconnected(probeForFlashing(session()));
    onSuccess_ = [this] {
        const auto& wanted = session().wanted();
        // A typed port may be yet to come; the name of a board that has gone may be another device's.
        const auto port =
            wanted && !wanted->serialNumber.isEmpty() ? wanted->foundAmong(session().ports()) : wanted;
        auto* dialog = new FlashDialog(session().board(), port, &window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            session().runUnconnected(handheld::flash(session().board(), dialog->plan()));
        });
        dialog->open();
    };
}

QString HandheldMenu::suggestedName(QStringView suffix) {
    return u"%1.%2"_s.arg(handheld::fileNameFor(session().board().info().pack), suffix);
}

} // namespace brick::app
