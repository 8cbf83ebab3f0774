#pragma once

#include <QObject>

#include <functional>

namespace brick::app {

/// While it lives, `save` is called on the GUI thread before the program dies of a signal or of losing its
/// display. There is one at a time.
class TerminationGuard : public QObject {
public:
    explicit TerminationGuard(std::function<void()> save);
    ~TerminationGuard() override;
};

} // namespace brick::app
