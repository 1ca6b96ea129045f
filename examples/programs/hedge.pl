# Hedge, with the rate tuned to the number of days, speaking the line protocol itself.
use strict;
use warnings;
use JSON::PP;
use List::Util qw(min sum);

$| = 1;    # A reply that waits in a buffer never arrives.
my ($tag, $eta, @totals, @forecasts);

sub reply { print $tag, encode_json(shift), "\n" }

while (my $line = <STDIN>) {
    my $request = decode_json($line);
    if (my $yesterday = $request->{yesterday}) {
        $totals[$_] += abs($forecasts[$_] - $yesterday->{outcome}) for 0 .. $#totals;
    }
    if ($request->{protocol}) {
        $tag    = $request->{tag};
        $eta    = sqrt(8 * log($request->{experts}) / $request->{days});
        @totals = (0) x $request->{experts};
        reply({ protocol => 1 });
    }
    elsif ($request->{day}) {
        @forecasts = @{ $request->{forecasts} };
        my $least   = min @totals;
        my @weights = map { exp(-$eta * ($_ - $least)) } @totals;
        my $rain    = sum map { $weights[$_] * $forecasts[$_] } 0 .. $#weights;
        reply({ forecast => $rain / sum(@weights), weights => \@weights });
    }
    else {
        reply({});
    }
}
