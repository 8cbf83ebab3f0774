#pragma once

#include "support/result.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <cstdio>

class QJsonObject;

namespace brick::app {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

[[noreturn]] void wrongUsage(const QString& message);

/// Where results go: standard output, unless a file is being written there.
std::FILE* resultStream();
/// These write a line. Control characters, which a terminal would obey, are written as escapes.
void printLine(const QString& text);
void printError(const QString& text);
void printJson(const QJsonObject& object);
/// Rewrites one line of standard error, if that is a terminal. An empty `stage` clears it.
void printProgress(const QString& stage, int done, int total);

/// One command's arguments. Declare the options, call parse(), then read them; a wrong one throws Failure.
class Invocation {
    Q_DECLARE_TR_FUNCTIONS(Invocation)

public:
    /// `arguments` starts with how the command was called, such as "brickphone run".
    Invocation(QStringList arguments, const QString& description);

    void addFlag(const QString& name, const QString& description);
    void addOption(const QString& name, const QString& valueName, const QString& description,
                   const QString& fallback = {});
    /// --force, which lets output() replace a file.
    void addForceFlag();
    void addJsonFlag();
    /// `[NAME]` may be left out, and `NAME...` may be repeated.
    void addArgument(const QString& name, const QString& description);

    /// Also answers --help and --version.
    void parse();

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    /// As text(), for an option that must be given.
    QString required(const QString& option) const;
    qint64 number(const QString& option, qint64 lowest, qint64 highest) const;
    /// The index of the option's value among `names`, in any letter case.
    int choice(const QString& option, const QStringList& names) const;
    /// Gives `path` back as a file to write. Fails if that would replace a file without --force, unless
    /// `mayReplace`, or if it is an earlier output again. Once an output is standard output, printLine()
    /// goes to standard error.
    QString output(const QString& path, bool mayReplace = false);
    /// The code that --lang names; empty for the system's.
    QString language() const;
    QStringList arguments() const { return parser_.positionalArguments(); }

private:
    QCommandLineParser parser_;
    QStringList arguments_;
    QStringList argumentNames_;
    QStringList outputs_;
};

} // namespace brick::app
