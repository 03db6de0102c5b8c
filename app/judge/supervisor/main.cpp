#include "judge/supervisor/protocol.h"

#include <iostream>

int main() {
    using namespace lineup::supervisor;
    initSupervisor();
    for (Request request; std::cin >> request;) {
        const Outcome outcome = run(request);
        std::cout << outcome << std::flush;
        if (outcome.end == End::Cancelled)
            break;
    }
}
