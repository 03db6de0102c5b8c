#pragma once

#include "gui/model/job.h"
#include "judge/build.h"

namespace lineup::app {

/// Precompiles bits/stdc++.h in the background, into a folder that lasts as long as this object.
class HeaderCache {
public:
    /// Empty until there may be something in it.
    QString folder() const { return m_folder ? m_folder->path() : QString(); }

    /// Takes the `precompile` command of a program that has been built.
    void prepare(const QStringList& command) {
        if (command.isEmpty() || m_job.isRunning() || !(m_folder ? *m_folder : m_folder.emplace()).isValid())
            return;
        m_job.start([command, path = folder()](QPromise<bool>& promise) {
            Runner runner([&] { return promise.isCanceled(); });
            precompileHeader(command, path, runner);
        });
    }

private:
    std::optional<QTemporaryDir> m_folder;
    Job<bool> m_job{[](bool) {}};
};

} // namespace lineup::app
