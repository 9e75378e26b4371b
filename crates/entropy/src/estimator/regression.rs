//! Control variates. The traces of L and L² are known, so a probe that misjudges them shows how far
//! it misjudges the trace of L ln L.

/// A control whose spread is this small beside its mean holds nothing but rounding.
const NOISE: f64 = 1e-6;

/// What one probe z gives.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sample {
    /// zᵀ (L ln L) z, to within `truncation`.
    pub value: f64,
    pub truncation: f64,
    /// zᵀ L z and zᵀ L² z.
    pub controls: [f64; 2],
}

pub(super) struct TraceEstimate {
    pub value: f64,
    pub standard_error: f64,
    pub truncation: f64,
}

/// Fits the values to the controls by least squares, and predicts at the true `traces`.
pub(super) fn estimate_trace(samples: &[Sample], traces: [f64; 2]) -> TraceEstimate {
    let count = samples.len() as f64;
    let mut values = Column::centered(samples.iter().map(|sample| sample.value));
    let mut used: Vec<Column> = Vec::new();
    let mut leverage = 1.0 / count;
    for (index, trace) in traces.into_iter().enumerate() {
        let mut control = Column::centered(samples.iter().map(|s| s.controls[index] - trace));
        used.iter().for_each(|earlier| control.remove(earlier));
        let squares = control.dot(&control);
        if squares > count * (NOISE * trace).powi(2) {
            values.remove(&control);
            leverage += control.mean * control.mean / squares;
            used.push(control);
        }
    }
    let variance = values.dot(&values) / (count - 1.0 - used.len() as f64);
    TraceEstimate {
        value: values.mean,
        standard_error: (variance * leverage).sqrt(),
        truncation: samples.iter().map(|sample| sample.truncation).sum::<f64>() / count,
    }
}

struct Column {
    mean: f64,
    deviations: Vec<f64>,
}

impl Column {
    fn centered(values: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let mean = values.clone().sum::<f64>() / values.len() as f64;
        Self { mean, deviations: values.map(|value| value - mean).collect() }
    }

    fn dot(&self, other: &Self) -> f64 {
        self.deviations.iter().zip(&other.deviations).map(|(a, b)| a * b).sum()
    }

    /// Takes away the part that `control`, whose true mean is 0, explains.
    fn remove(&mut self, control: &Self) {
        let slope = self.dot(control) / control.dot(control);
        self.mean -= slope * control.mean;
        for (deviation, explained) in self.deviations.iter_mut().zip(&control.deviations) {
            *deviation -= slope * explained;
        }
    }
}
