#include "device/simulator.h"

#include "support/literals.h"

#include <QJsonDocument>

namespace brick {
namespace {

QList<Simulator*> allSimulators;

} // namespace

Simulator::Simulator(QObject* parent) : QObject(parent) {
    allSimulators += this;
    connect(&process_, &QIODevice::readyRead, this, &Simulator::readAnswers);
    connect(&process_, &QProcess::finished, this, &Simulator::reportEnd);
    connect(&lookTimer_, &QTimer::timeout, this, [this] {
        if (unanswered_ == 0)
            send(u"look"_s);
    });
    setWatched(false);
}

Simulator::~Simulator() {
    allSimulators.removeOne(this);
    endProcess();
}

Result<> Simulator::start(const QString& program, const QStringList& arguments) {
    endProcess();
    if (!folder_)
        folder_.emplace();
    if (folder_->isValid())
        process_.start(program, arguments + QStringList{u"--control"_s, u"--port"_s, port(), u"--flash"_s,
                                                        folder_->filePath(u"flash"_s)});
    if (!folder_->isValid() || !process_.waitForStarted()) {
        const QString cause = folder_->isValid() ? process_.errorString() : folder_->errorString();
        stop();
        return Problem{tr("The simulator could not be started: %1").arg(cause)};
    }
    lookTimer_.start();
    emit changed();
    return {};
}

void Simulator::stop() {
    endProcess();
    folder_.reset();
    emit changed();
}

void Simulator::discardAll() {
    for (Simulator* simulator : std::as_const(allSimulators)) {
        simulator->endProcess();
        simulator->folder_.reset();
    }
}

QString Simulator::port() const {
    return folder_ ? folder_->filePath(u"port"_s) : QString();
}

bool Simulator::isPlugged() const {
    return isRunning() && state_[u"cable"] != u"none"_s;
}

void Simulator::send(const QString& command) {
    if (process_.state() != QProcess::Running)
        return;
    ++unanswered_;
    process_.write(command.toUtf8() + '\n');
}

void Simulator::setWatched(bool isWatched) {
    lookTimer_.setInterval(isWatched ? 33 : 250);
}

void Simulator::endProcess() {
    lookTimer_.stop();
    state_ = {};
    unanswered_ = 0;
    const QSignalBlocker quiet(process_);
    process_.closeWriteChannel();
    if (process_.state() != QProcess::NotRunning && !process_.waitForFinished(2000))
        process_.close();
}

void Simulator::readAnswers() {
    while (process_.canReadLine()) {
        --unanswered_;
        if (const QJsonObject answer = QJsonDocument::fromJson(process_.readLine()).object();
            answer.contains(u"state")) {
            const QJsonObject before = std::exchange(state_, answer);
            if (before[u"state"] != answer[u"state"] || before[u"cable"] != answer[u"cable"])
                emit changed();
            emit seen();
        }
    }
}

void Simulator::reportEnd() {
    const QString said = QString::fromUtf8(process_.readAllStandardError()).trimmed().section(u'\n', -1);
    const bool hasCause = process_.exitStatus() == QProcess::NormalExit && !said.isEmpty();
    stop();
    emit failed(hasCause ? tr("The simulator has stopped: %1").arg(said) : tr("The simulator has stopped."));
}

} // namespace brick
