/* The program's commands. Each gets its own name as argv[0], and returns the exit status. */
#ifndef API_COMMANDS_COMMANDS_H
#define API_COMMANDS_COMMANDS_H

#include "api/service.h"

enum { EXIT_USAGE = 2 };

int command_serve(int argc, char **argv);
int command_migrate(int argc, char **argv);
int command_verify(int argc, char **argv);
int command_engine(int argc, char **argv);

int command_admin(int argc, char **argv);
void admin_describe(FILE *); /* lists its tasks */

#define PLAYOUT_USAGE "RULESET [--games N] [--seats N] [--options JSON] [--seed N]"
int command_playout(int argc, char **argv);

#define MATCH_USAGE                                                                                \
    "RULESET BOT[@MS] BOT[@MS]... [--games N] [--paired] [--adjust-luck] [--think-ms MS] "         \
    "[--positions N] [--threads N] [--report-every N] [--options JSON] [--seed N]"
int command_match(int argc, char **argv);

#define BALANCE_USAGE "RULESET [--games N] [--options JSON] [--seed N]"
int command_balance(int argc, char **argv);

/* Brings the schema up to date, or says on standard error why it cannot. */
bool migrate(const struct service *);

#endif
