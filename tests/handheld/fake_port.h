#pragma once

#include "core/link/framing.h"
#include "support/bytes.h"

#include <QSocketNotifier>
#include <QTest>

#include <fcntl.h>
#include <unistd.h>

namespace brick::test {

/// A serial port whose far end gives `answerTo` each packet.
class FakePort {
public:
    explicit FakePort(const std::function<QByteArray(const link::Packet&)>& answerTo) {
        grantpt(master_);
        unlockpt(master_);
        QObject::connect(&notifier_, &QSocketNotifier::activated, [this, answerTo] {
            QByteArray bytes(4096, '\0');
            bytes.truncate(read(master_, bytes.data(), bytes.size()));
            for (ByteSpan rest = asSpan(bytes); !rest.empty();)
                if (const auto packet = decoder_.decode(rest)) {
                    const QByteArray answer = answerTo(*packet);
                    QCOMPARE(write(master_, answer.constData(), answer.size()), answer.size());
                }
        });
    }
    ~FakePort() { close(master_); }

    QString port() const { return QString::fromLocal8Bit(ptsname(master_)); }

private:
    int master_ = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    QSocketNotifier notifier_{master_, QSocketNotifier::Read};
    link::Decoder decoder_;
};

} // namespace brick::test
