#pragma once

#include "app/cli/invocation.h"
#include "device/job.h"
#include "handheld/host/board.h"

namespace brick::app {

/// The handheld that a command works on.
class Device {
    Q_DECLARE_TR_FUNCTIONS(Device)

public:
    /// Adds --port, and parses the arguments.
    explicit Device(Invocation& invocation);

    template <class Value>
    static auto run(Task<Value> task) {
        auto result = runToEnd(std::move(task));
        printProgress({}, 0, 0);
        return orFail(std::move(result));
    }

    /// As run(), for a task that writes to the board. A failure also says what the board now holds.
    template <class Value>
    auto change(Task<Value> task) {
        board.setStateNote(handheld::Board::unchangedNote());
        try {
            return run(std::move(task));
        } catch (const Failure& failure) {
            fail({failure.problem.toString() + u'\n' + board.stateNote()});
        }
    }

    /// The port that was named, or else that of the one board that says it is ours.
    std::optional<handheld::Port> port() const;
    handheld::Board& connected();

    handheld::Board board;

private:
    Invocation& invocation_;
};

} // namespace brick::app
