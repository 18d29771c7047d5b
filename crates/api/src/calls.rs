//! How a call is declared, and where it runs.

/// What a call needs, and so where it runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// It answers a tap, at once and with no data.
    Tap,
    /// It may take a while, and needs the engine's data.
    Search,
    /// It needs a tablebase, which only a server has.
    Tablebase,
}

/// What the small core makes of a request.
pub enum First {
    /// The response, as JSON.
    Answer(String),
    /// It is for the whole core, in this lane.
    Later(Lane),
}

/// Declares each call once: its lane, its name, what it takes, what it gives and what answers it.
macro_rules! calls {
    (first { $($first:tt)+ } later { $($later:tt)+ }) => {
        calls!(@types pub Request, Response, call: $($first)+ $($later)+);
        calls!(@types pub(crate) FirstRequest, FirstResponse, call_first: $($first)+);
        calls!(@first $($later)+);
    };
    (@first $($(#[$doc:meta])* $lane:ident $name:ident($takes:ty) -> $gives:ty = $answer:expr;)+) => {
        /// Answers the call of this name if it is one of a first game's, and needs no data.
        pub fn answer_first(name: &str, json: &str) -> Result<First, Error> {
            $(if name.eq_ignore_ascii_case(stringify!($name)) {
                return Ok(First::Later(Lane::$lane));
            })+
            let request = FirstRequest::from_json(json.as_bytes())?;
            if request.lane() != Lane::Tap {
                return Ok(First::Later(request.lane()));
            }
            let response = call_first(&Context::new(&Default::default()), request, &|| false)?;
            Ok(First::Answer(serde_json::to_string(&response)?))
        }
    };
    (@types $vis:vis $request:ident, $response:ident, $call:ident:
        $($(#[$doc:meta])* $lane:ident $name:ident($takes:ty) -> $gives:ty = $answer:expr;)+
    ) => {
        /// A question from the page.
        #[derive(serde::Deserialize, ts_rs::TS)]
        #[serde(rename_all = "camelCase")]
        #[allow(clippy::large_enum_variant, reason = "one is made for each call")]
        $vis enum $request {
            $($(#[$doc])* $name($takes),)+
        }

        /// The answer to the request of the same name.
        #[derive(serde::Serialize, ts_rs::TS)]
        #[serde(rename_all = "camelCase")]
        #[allow(clippy::large_enum_variant, reason = "one is made for each call, and written at once")]
        $vis enum $response {
            $($name($gives),)+
        }

        impl $request {
            /// Reads a request from JSON.
            $vis fn from_json(json: &[u8]) -> Result<$request, Error> {
                Ok(serde_json::from_slice(json)?)
            }

            /// What answering it needs. The first opponents choose at a glance, and with no data.
            $vis fn lane(&self) -> Lane {
                match self {
                    $request::Choose(choose) if !choose.needs_data() => Lane::Tap,
                    $($request::$name(_) => Lane::$lane,)+
                }
            }
        }

        /// Answers a request.
        $vis fn $call(context: &Context, request: $request, stop: Stop) -> Result<$response, Error> {
            match request {
                $($request::$name(request) => {
                    let answer: fn($takes, &Context, Stop) -> Result<$gives, Error> = $answer;
                    answer(request, context, stop).map($response::$name)
                })+
            }
        }
    };
}
