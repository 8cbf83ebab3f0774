#pragma once

#include "handheld/host/key_check.h"

#include <QWidget>

namespace brick::app {

/// Such as "Key row 2 on GP7 (pin 10)", as a list in a sentence.
QString describeWires(const handheld::Wiring& wiring, const QList<handheld::PinRole>& roles);

/// Asks for each key in turn, and works out from the contacts that they make which wire is at fault.
class KeyCheckPad : public QWidget {
    Q_OBJECT

public:
    void start(const handheld::Wiring& wiring);
    /// None once all have been asked for.
    std::optional<Key> wanted() const;
    void follow(const handheld::KeyContacts& contacts);
    /// The wanted key does nothing.
    void skipKey();

    /// Empty if nothing is wrong so far.
    QString advice() const;
    /// The wiring under which the keys are right as they are plugged, if some are wrong and there is one.
    std::optional<handheld::Wiring> reordered() const;

    QSize minimumSizeHint() const override { return {200, 130}; }

signals:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool isRight(Key key) const;
    /// Of the keys asked for so far: those that made no contact, or those that made a wrong one.
    QList<Key> faultyKeys(bool hasContact) const;
    /// The wires of `keys` that no working key has shown to be good.
    QList<handheld::PinRole> suspects(const QList<Key>& keys) const;

    handheld::Wiring wiring_;
    int asked_ = 0;
    QMap<Key, handheld::KeyContact> seen_;
    handheld::KeyContacts contacts_;
};

} // namespace brick::app
