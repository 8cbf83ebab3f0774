#include "app/window/handheld/handheld_menu.h"

#include "app/window/handheld/flash_dialog.h"
#include "app/window/handheld/handheld_picture.h"
#include "app/window/handheld/jobs.h"
#include "device/simulator.h"
#include "editor/document/document.h"
#include "emulator/preferences.h"
#include "handheld/host/backup.h"
#include "support/literals.h"
#include "support/save_dialog.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>

namespace brick::app {
namespace {

using handheld::Session;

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
    add(tr("Show &panel"), {}, &HandheldMenu::panelWanted)->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    menu.addSeparator();
    actions_.send = add(tr("&Send pack"), tr("Store the open pack on the board."), &HandheldMenu::send);
    actions_.send->setShortcut(Qt::CTRL | Qt::Key_U);
    actions_.fetch =
        add(tr("F&etch pack…"), tr("Save the board's pack as a file, and open it."), &HandheldMenu::fetch);
    menu.addSeparator();
    actions_.mirror = add(tr("&Mirror"), tr("Show the board's game on this phone, and steer it from here."),
                          [this](bool isOn) { setMode(link::Mode::Mirror, isOn); });
    actions_.live =
        add(tr("&Live design"), tr("Run the game here, with the board as its screen, buzzer and keypad."),
            [this](bool isOn) { setMode(link::Mode::Live, isOn); });
    for (QAction* toggle : {actions_.mirror, actions_.live})
        toggle->setCheckable(true);
    menu.addSeparator();
    actions_.backUp =
        add(tr("&Back up…"), tr("Save the board's pack, scores and settings."), &HandheldMenu::backUp);
    actions_.restore =
        add(tr("&Restore…"), tr("Look at a backup, and put it on the board."), &HandheldMenu::restore);
    actions_.flash =
        add(tr("&Flash firmware…"), tr("Install or update the board's program."), &HandheldMenu::flash);
    menu.addSeparator();
    actions_.build =
        add(tr("B&uild a handheld"), tr("Parts, wiring, flashing and a check, step by step."), [this] {
            emit panelWanted();
            panel()->build();
        });
    actions_.simulate = add(tr("&Try without a board"), tr("Start a simulated handheld."), [this] {
        emit panelWanted();
        panel()->simulate(true);
    });
    actions_.simulate->setVisible(kCanSimulate);
    updateActions();
}

HandheldMenu::~HandheldMenu() {
    delete panel_;
}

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
    // The panel keeps the log, and tells the user what happens.
    connect(session_.get(), &Session::portsChanged, this, &HandheldMenu::panel);
    connect(session_.get(), &Session::jobFinished, this, [this](bool hasSucceeded) {
        if (const auto next = std::exchange(onSuccess_, {}); next && hasSucceeded)
            next();
    });
    return *session_;
}

HandheldPanel* HandheldMenu::panel() {
    if (panel_ == nullptr) {
        panel_ = new HandheldPanel(session(), actions_, document_, preferences_, &window_);
        connect(panel_, &DevicePanel::notice, this, &HandheldMenu::notice);
        connect(panel_, &HandheldPanel::designWanted, this, &HandheldMenu::designWanted);
        connect(panel_, &HandheldPanel::newGameWanted, this, [this] {
            emit newGameWanted();
            if (!document_.isBuiltin())
                emit notice(
                    tr("When you like it, Handheld > Send pack puts it on the handheld. Handheld > Live "
                       "design shows it there as you edit."));
        });
        connect(&panel_->portBar(), &PortBar::portEdited, this, &HandheldMenu::updateActions);
        connect(&panel_->simulator(), &Simulator::changed, this, &HandheldMenu::updateActions);
    }
    return panel_;
}

void HandheldMenu::paintIcon(QPainter& painter, const QRectF& room) {
    paintHandheld(painter, room, handheld::presetNamed(u"v1"_s).valueOr({}));
}

Session& HandheldMenu::begin() {
    panel()->commitPort();
    return session();
}

void HandheldMenu::updateActions() {
    const bool isBusy = session_ && session_->isBusy();
    const link::Mode mode = session_ ? session_->tether().mode() : link::Mode::Alone;
    const bool isSimulated = panel_ && panel_->simulated().isRunning();
    // A port that was typed is opened by the first action that needs it.
    const QString typed =
        panel_ ? panel_->portBar().port() : preferences_.section(HandheldPanel::kPortSection).toString();
    const bool hasBoard = (session_ && session_->board().isConnected()) || (!isSimulated && !typed.isEmpty());
    for (QAction* action : {actions_.send, actions_.fetch, actions_.backUp, actions_.restore})
        action->setEnabled(hasBoard && !isBusy);
    for (const auto& [action, own] :
         {std::pair{actions_.mirror, link::Mode::Mirror}, {actions_.live, link::Mode::Live}}) {
        action->setChecked(mode == own);
        action->setEnabled(hasBoard || mode == own);
    }
    actions_.flash->setEnabled(!isBusy);
    actions_.build->setEnabled(!isBusy);
    actions_.simulate->setEnabled(!isBusy && !isSimulated);
}

void HandheldMenu::withFile(const std::function<QString()>& askForFile,
                            const std::function<void(const QString&)>& use) {
    begin().connectToBoard();
    onSuccess_ = [this, askForFile, use] {
        // Boards may be swapped while the dialog is open.
        const handheld::Port port = session().board().port();
        const QString path = askForFile();
        if (path.isEmpty())
            return;
        session().choose(port);
        use(path);
    };
}

void HandheldMenu::send() {
    begin().run(sendJob(session().board(), document_));
}

void HandheldMenu::fetch() {
    withFile(
        [this] {
            return askWhereToSave(&window_, tr("Fetch pack"), suggestedName(u"brick"), tr("Packs (*.brick)"));
        },
        [this](const QString& path) {
            HandheldJob job = fetchJob(session().board(), path);
            // Within the task, so that a retry opens the file too.
            job.makeTask = [this, path, makeTask = job.makeTask] {
                onSuccess_ = [this, path] { emit fileFetched(path); };
                return makeTask();
            };
            session().run(job);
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
    withFile(
        [this] {
            return askWhereToSave(&window_, tr("Back up"), suggestedName(handheld::Backup::kSuffix),
                                  backupFilter());
        },
        [this](const QString& path) { session().run(backUpJob(session().board(), path)); });
}

void HandheldMenu::restore() {
    withFile([this] { return QFileDialog::getOpenFileName(&window_, tr("Restore"), {}, backupFilter()); },
             [this](const QString& path) {
                 emit panelWanted();
                 panel()->previewBackup(path);
             });
}

void HandheldMenu::flash() {
    emit panelWanted();
    begin().probe();
    onSuccess_ = [this] {
        auto* dialog = new FlashDialog(session().board(), session().chosenPort(),
                                       panel()->simulated().drive(), &window_);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { session().run(flashJob(session(), dialog->plan())); });
        // Its plan would otherwise outlive the simulated board.
        connect(&panel()->simulator(), &Simulator::failed, dialog, &QDialog::reject);
        dialog->open();
    };
}

QString HandheldMenu::suggestedName(QStringView suffix) {
    return u"%1.%2"_s.arg(handheld::fileNameFor(session().board().info().pack), suffix);
}

} // namespace brick::app
