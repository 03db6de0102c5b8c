// Prints what `lineup-cli generate --count 600` does for each kind, which must not depend on the system.
#include "io/terminal.h"

#include <lineup/internal/generate.h>
#include <lineup/text/write.h>

int main() {
    using namespace lineup;
    app::openStreams();
    for (const Kind kind : allKinds) {
        Generator generator(kind, 1);
        for (int i = 0; i < 600; ++i)
            app::writeUtf8(stdout, (i == 0 ? "" : "---\n") + toText(generator.next()));
    }
}
