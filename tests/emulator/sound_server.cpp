#include "tests/emulator/sound_server.h"

#include "support/literals.h"

#include <QFile>
#include <QTest>

namespace brick::test {

SoundServer::SoundServer() {
    qputenv("PULSE_SERVER", "unix:" + home_.filePath(u"socket"_s).toUtf8());
}

SoundServer::~SoundServer() {
    kill();
}

bool SoundServer::start() {
    const QString socket = home_.filePath(u"socket"_s);
    QFile::remove(socket);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
        environment.insert(QLatin1String(variable), home_.path());
    server_.setProcessEnvironment(environment);
    server_.start(u"pulseaudio"_s,
                  {u"-n"_s, u"--exit-idle-time=-1"_s, u"--daemonize=no"_s, u"--use-pid-file=no"_s, u"-L"_s,
                   u"module-null-sink sink_name=out rate=48000 channels=1 norewinds=1"_s, u"-L"_s,
                   u"module-native-protocol-unix auth-anonymous=1 socket="_s + socket});
    if (!server_.waitForStarted() || !QTest::qWaitFor([&] { return QFile::exists(socket); }, 20'000))
        return false;
    recorder_.start(u"parec"_s, {u"--device=out.monitor"_s, u"--rate=48000"_s, u"--channels=1"_s,
                                 u"--format=s16ne"_s, u"--latency-msec=5"_s});
    return recorder_.waitForReadyRead();
}

void SoundServer::kill() {
    for (QProcess* process : {&recorder_, &server_}) {
        process->kill();
        process->waitForFinished();
    }
}

void SoundServer::hang() {
    QProcess::execute(u"sh"_s, {u"-c"_s, u"kill -STOP %1"_s.arg(server_.processId())});
}

std::vector<std::int16_t> SoundServer::take() {
    std::vector<std::int16_t> samples(recorder_.bytesAvailable() / sizeof(std::int16_t));
    recorder_.read(reinterpret_cast<char*>(samples.data()), qint64(std::span(samples).size_bytes()));
    return samples;
}

double peakOf(std::span<const std::int16_t> samples) {
    int peak = 0;
    for (const int sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak / 32767.0;
}

} // namespace brick::test
