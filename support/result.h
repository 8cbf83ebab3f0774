#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace brick {

/// Why something failed, in words for the user. Any part but the cause may be empty.
struct Problem {
    QString cause;
    /// Such as "line 3, column 7".
    QString place;
    QString file;

    /// "file: place: cause". Plain text: never show it as rich text.
    QString toString() const {
        QString text = cause;
        for (const QString& part : {place, file})
            if (!part.isEmpty())
                text = part + QStringLiteral(": ") + text;
        return text;
    }

    Problem inFile(QString path) const { return {cause, place, std::move(path)}; }

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// A value, or the Problem that kept it from being had.
template <class Value = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(Value value) : outcome_(std::move(value)) {}
    Result(Problem problem) : outcome_(std::move(problem)) {}

    explicit operator bool() const { return outcome_.index() == 0; }

    Value& operator*() { return std::get<Value>(outcome_); }
    const Value& operator*() const { return std::get<Value>(outcome_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }

    Value valueOr(Value fallback) const { return *this ? **this : fallback; }
    const Problem& problem() const { return std::get<Problem>(outcome_); }

private:
    std::variant<Value, Problem> outcome_;
};

/// The program's one exception. It leaves a deep parser, a device task or a command, and becomes a Result or
/// an exit status at their edge. It must not cross an event loop.
struct Failure {
    Problem problem;
    /// The command line was at fault.
    bool isWrongUsage = false;
};

[[noreturn]] inline void fail(const Problem& problem) {
    throw Failure{problem};
}

template <class Value>
Value orFail(Result<Value> result) {
    if (!result)
        fail(result.problem());
    return std::move(*result);
}

} // namespace brick
