#include "judge/warden/protocol.h"

#include <iostream>

int main() {
    using namespace lineup::warden;
    takeOffice();
    for (Order order; std::cin >> order;) {
        const Outcome outcome = run(order);
        std::cout << outcome << std::flush;
        if (outcome.end == End::Cancelled)
            break;
    }
}
